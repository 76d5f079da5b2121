<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="All Together Now" author="The Tumblewick authors" theme="cave" backdrop="warp" music="dark" notes="A sphere that is stuck for its own keeper is freed by a push in another yard, so an open gate must be passed up for as long as that hero has a push to give. The bonus needs the fifth sphere rolled over its button, and Bram must stay on to put things right." key_piece="link_sphere 8,4">
  <tiles>
    <key symbol="W" type="color_gate" color="white"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="k" type="floor_button" shape="square" color="white"/>
    <key symbol="#" type="wall"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="u" type="floor_button" shape="round" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="N" type="color_gate" color="green"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="n" type="floor_button" shape="round" color="green"/>
    <row>         W..</row>
    <row>,,,.  ....</row>
    <row>,k,  ....#</row>
    <row>,    ....#  .</row>
    <row>  .. ....r ...</row>
    <row>  ..u##R## ...</row>
    <row>. ...U,,,Y. ..</row>
    <row>   ..##N##.y..</row>
    <row>  .. ...   ...</row>
    <row>     ....</row>
    <row>     .....</row>
    <row>     n. ..</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="4"/>
    <object type="hero" x="3" y="6" who="bram"/>
    <object type="hero" x="10" y="7" who="moss"/>
    <object type="hero" x="6" y="8" who="juno"/>
    <object type="bonus_coin" x="10" y="0"/>
    <object type="ornament" x="11" y="0" model="large_mushroom"/>
    <object type="ornament" x="3" y="1" model="large_mushroom"/>
    <object type="ornament" x="6" y="1" model="streetlamp"/>
    <object type="link_sphere" x="0" y="2" color="magenta"/>
    <object type="ornament" x="5" y="2" model="large_mushroom"/>
    <object type="ornament" x="7" y="3" model="rocks"/>
    <object type="ornament" x="12" y="3" model="large_mushroom"/>
    <object type="ornament" x="3" y="4" model="streetlamp"/>
    <object type="link_sphere" x="8" y="4" color="magenta"/>
    <object type="ornament" x="11" y="4" model="streetlamp"/>
    <object type="ornament" x="11" y="5" model="stalagmites"/>
    <object type="ornament" x="0" y="6" model="stalagmites"/>
    <object type="exit" x="7" y="6"/>
    <object type="link_sphere" x="13" y="7" color="magenta"/>
    <object type="link_sphere" x="2" y="8" color="magenta"/>
    <object type="ornament" x="6" y="9" model="rocks"/>
    <object type="ornament" x="8" y="9" model="stalagmites"/>
    <object type="link_sphere" x="8" y="11" color="magenta"/>
    <object type="sign" x="6" y="4" text="One push rolls every sphere, so see that your friends stand clear. Whoever leaves can push no more."/>
  </objects>
  <solution rules="1">s14ts14trddrrs14ts14ts14trdrrus64tl63tluulldds14ts14tluurs14tls14ts14tls14tlddrruus14ts14tuurrddls14ts14ts14tls14ts14trs14ts14ts14truulldduurruu44tus14tddlluurldd3rs14ts14trdldds14tls14tls14tus14ts14tu3l44tulurd4r44tuulldldr63trdd</solution>
  <solution rules="1" perfect="true">s14ts14trddrrs14ts14ts14trdrrus64tl63tluulldds14ts14tluurs14tls14ts14tls14tlddrruus14ts14tuurrddls14ts14ts14tls14ts14trs14ts14ts14truulldduurruu44tus14tddlluurldd3rs14ts14trdldds14tls14tls14tus14ts14tu3l44tulurs14tuullds14t3ds14turrddlls14tu63tulurd4r44trr3ururldldlldldr63trdd</solution>
</level>
