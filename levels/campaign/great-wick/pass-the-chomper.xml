<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Pass the Chomper" author="The Tumblewick authors" theme="spooky" backdrop="stars" music="dark" notes="Each hero can draw the chomper only towards one bank, and hands it on by leaving, so the next must already be standing in the right place. The bonus button can be reached only at the very start, before Pip draws the chomper west." key_piece="chomper">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="b"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="~" type="water"/>
    <key symbol="y" type="floor_button" shape="square" color="yellow"/>
    <key symbol="n" type="floor_button" shape="square" color="green"/>
    <key symbol="k" type="floor_button" shape="square" color="white"/>
    <key symbol="r" type="floor_button" shape="square" color="red"/>
    <key symbol="u" type="floor_button" shape="square" color="blue"/>
    <key symbol="N" type="color_gate" color="green"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="W" type="color_gate" color="white"/>
    <row> .  . . .  .</row>
    <row> : ,,,,,,,Y:</row>
    <row>.R~~~~~~~~~ .</row>
    <row> ,~y..n.k.~,</row>
    <row> ,~.......~,.</row>
    <row>.,~.......~,</row>
    <row> ,~.......~,</row>
    <row> ,~.r....u~,</row>
    <row> ~~~~~~~~~~N</row>
    <row> :U,,,,,,,~:</row>
    <row>    .  W .~</row>
    <row>       :</row>
  </tiles>
  <objects>
    <object type="hero" x="6" y="1" who="moss"/>
    <object type="hero" x="1" y="5"/>
    <object type="hero" x="11" y="5" who="juno"/>
    <object type="hero" x="6" y="9" who="bram"/>
    <object type="ornament" x="1" y="0" model="pine"/>
    <object type="ornament" x="4" y="0" model="dead_tree"/>
    <object type="ornament" x="6" y="0" model="streetlamp"/>
    <object type="ornament" x="8" y="0" model="dead_tree"/>
    <object type="ornament" x="11" y="0" model="pine"/>
    <object type="exit" x="1" y="1"/>
    <object type="exit" x="11" y="1"/>
    <object type="ornament" x="0" y="2" model="dead_tree"/>
    <object type="ornament" x="12" y="2" model="dead_tree"/>
    <object type="ornament" x="4" y="3" model="reeds"/>
    <object type="ornament" x="5" y="3" model="gravestone"/>
    <object type="ornament" x="7" y="3" model="stump"/>
    <object type="ornament" x="4" y="4" model="gravestone"/>
    <object type="ornament" x="7" y="4" model="gravestone"/>
    <object type="ornament" x="12" y="4" model="streetlamp"/>
    <object type="ornament" x="0" y="5" model="streetlamp"/>
    <object type="ornament" x="6" y="5" model="heather"/>
    <object type="ornament" x="7" y="5" model="stump"/>
    <object type="chomper" x="8" y="5"/>
    <object type="ornament" x="3" y="6" model="heather"/>
    <object type="ornament" x="7" y="6" model="heather"/>
    <object type="ornament" x="5" y="7" model="gravestone"/>
    <object type="fish" x="6" y="8"/>
    <object type="exit" x="1" y="9"/>
    <object type="exit" x="11" y="9"/>
    <object type="ornament" x="4" y="10" model="gravestone"/>
    <object type="ornament" x="9" y="10" model="gravestone"/>
    <object type="bonus_coin" x="7" y="11"/>
    <object type="sign" x="1" y="5" text="The chomper hunts Pip. When Pip has left it hunts Moss, then Juno, then Bram."/>
  </objects>
  <solution rules="1">s14tlls14ts14tls14tdd53tu133td143t6u44tl128t8r79tuu213t6d44t4r248t8l</solution>
  <solution rules="1" perfect="true">s14tlls14ts14tls14tuu53t4d108tu143td143t6u44tl128t8r79tuu213t6d44t4r248tlldduu6l</solution>
</level>
