<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="One Good Shot" author="The Tumblewick authors" theme="cave" backdrop="lava" music="dark" notes="Three boxes must burn and two brittle prisms will each split only once, so Pip lines one up to feed the other before Moss lets the cannon fire." key_piece="prism 7,3;prism 7,6">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="^" type="lava"/>
    <key symbol="." type="floor"/>
    <key symbol=">" type="cannon" dir="east"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="~" type="water"/>
    <row>      ;H#H#;</row>
    <row>    ;H#,,,^#H#</row>
    <row>   #.,,,,,,,.#;</row>
    <row>  ;H##^,,,,;^^</row>
    <row> #H^^^.....^^^</row>
    <row> &gt;^R^::::::^^^#</row>
    <row> #;^^^.....^^^;</row>
    <row>  ^^^;^.^..G,;</row>
    <row>   ^^^^^^^^^,</row>
    <row>  ;r,,,,,,,G,~</row>
    <row>   ~~~~ ^^ ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="1"/>
    <object type="ornament" x="6" y="0" model="stalagmites"/>
    <object type="ornament" x="11" y="0" model="small_mushrooms"/>
    <object type="ornament" x="4" y="1" model="stalagmites"/>
    <object type="coin" x="4" y="2"/>
    <object type="wood_box" x="5" y="2"/>
    <object type="wood_box" x="11" y="2"/>
    <object type="coin" x="12" y="2"/>
    <object type="ornament" x="14" y="2" model="pillar"/>
    <object type="ornament" x="2" y="3" model="pillar"/>
    <object type="prism" x="7" y="3" brittle="true"/>
    <object type="ornament" x="11" y="3" model="stalagmites"/>
    <object type="prism" x="5" y="5" brittle="true"/>
    <object type="ornament" x="2" y="6" model="rocks"/>
    <object type="prism" x="7" y="6" brittle="true"/>
    <object type="ornament" x="14" y="6" model="rocks"/>
    <object type="ornament" x="5" y="7" model="stalagmites"/>
    <object type="ornament" x="13" y="7" model="streetlamp"/>
    <object type="exit" x="12" y="8"/>
    <object type="ornament" x="2" y="9" model="stalagmites"/>
    <object type="hero" x="6" y="9" who="moss"/>
    <object type="wood_box" x="8" y="9"/>
    <object type="coin" x="9" y="9"/>
    <object type="fish" x="5" y="10"/>
    <object type="sign" x="7" y="1" text="These prisms are brittle: each splits one shot and breaks. The cannon waits for Moss."/>
    <object type="sign" x="5" y="9" text="The red button lets the fire through. Is Pip out of the way?"/>
  </objects>
  <solution rules="1">3dldrldrruurr3dlurulululs14t3ls149tu3l8rll5ds14t6rs14trrd44t3ru</solution>
</level>
