<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Contrary" author="The Tumblewick authors" theme="spooky" backdrop="stars" music="spooky" notes="The shadow does the opposite of every step, so walk it into things until you are out of step enough for it to stand on the button while you stand at the gate. For the bonus it must push the box onto the blue button." key_piece="shadow">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <row>  ;;;;; ~~</row>
    <row>  ;#R#.~~,#, .</row>
    <row> .#....~,,,,#.</row>
    <row> #.....~,,,b,</row>
    <row> ......~,,,,,#</row>
    <row> #.....~,,,,r#</row>
    <row>  .....~,,,,~~</row>
    <row>   ~~B~~~~~~~</row>
    <row>    ;;;~~</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="5"/>
    <object type="ornament" x="2" y="0" model="streetlamp"/>
    <object type="exit" x="4" y="0"/>
    <object type="ornament" x="6" y="0" model="streetlamp"/>
    <object type="ornament" x="2" y="1" model="pine"/>
    <object type="ornament" x="6" y="1" model="reeds"/>
    <object type="ornament" x="9" y="1" model="statue"/>
    <object type="ornament" x="11" y="1" model="statue"/>
    <object type="ornament" x="13" y="1" model="pine"/>
    <object type="ornament" x="1" y="2" model="dead_tree"/>
    <object type="ornament" x="13" y="2" model="dead_tree"/>
    <object type="ornament" x="8" y="3" model="small_mushrooms"/>
    <object type="wood_box" x="9" y="3"/>
    <object type="ornament" x="12" y="3" model="stump"/>
    <object type="ornament" x="1" y="4" model="heather"/>
    <object type="ornament" x="11" y="4" model="heather"/>
    <object type="ornament" x="4" y="5" model="stump"/>
    <object type="ornament" x="5" y="5" model="stump"/>
    <object type="shadow" x="8" y="5"/>
    <object type="ornament" x="2" y="6" model="stump"/>
    <object type="fish" x="9" y="7"/>
    <object type="bonus_coin" x="5" y="8"/>
    <object type="sign" x="2" y="5" text="Your shadow steps the opposite way whenever you step. Never let it touch you."/>
    <object type="sign" x="3" y="4" text="When something is in its way, the shadow stays put and you walk on. It can push a box, too."/>
    <object type="weather" kind="rain"/>
  </objects>
  <solution rules="1">uuru3rlldlldrr4u</solution>
  <solution rules="1" perfect="true">uururrlddldluurdruurddululdldrdlrd3rldduur4ulldludr3u</solution>
</level>
