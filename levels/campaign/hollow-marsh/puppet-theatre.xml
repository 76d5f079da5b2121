<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Puppet Theatre" author="The Tumblewick authors" theme="spooky" backdrop="walls" music="spooky" notes="Every step works two puppets at once, for the chomper comes towards you and the shadow goes the other way: keep the chomper from underfoot while the shadow pushes the box home, then leave each on a button where your walk to the exit pins it. For the bonus the box must first be lent to the green button, and then fetched back." key_piece="shadow;chomper;wood_box">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="g" type="floor_button" shape="round" color="green"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="G" type="color_gate" color="green"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <row>   .H.#,#,H.</row>
    <row>  .~#y,,,,#~.</row>
    <row>  ~~,,,,g,,~~</row>
    <row> ~~~#r,,,,#~~~</row>
    <row> ~~~#,,,,b#~~~</row>
    <row>  ~~       ~~</row>
    <row> .. .......~~</row>
    <row> .G.........##.</row>
    <row> ~. .......RBY.</row>
    <row> ~~~  .  . #~~.</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="8"/>
    <object type="ornament" x="3" y="0" model="pine"/>
    <object type="ornament" x="5" y="0" model="statue"/>
    <object type="ornament" x="7" y="0" model="large_mushroom"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="11" y="0" model="pine"/>
    <object type="ornament" x="2" y="1" model="dead_tree"/>
    <object type="ornament" x="6" y="1" model="heather"/>
    <object type="ornament" x="12" y="1" model="dead_tree"/>
    <object type="ornament" x="4" y="2" model="streetlamp"/>
    <object type="wood_box" x="6" y="2"/>
    <object type="ornament" x="10" y="2" model="streetlamp"/>
    <object type="fish" x="2" y="3"/>
    <object type="shadow" x="9" y="3"/>
    <object type="chomper" x="6" y="4"/>
    <object type="fish" x="12" y="4"/>
    <object type="ornament" x="1" y="6" model="streetlamp"/>
    <object type="ornament" x="2" y="6" model="reeds"/>
    <object type="ornament" x="6" y="6" model="heather"/>
    <object type="ornament" x="9" y="6" model="gravestone"/>
    <object type="bonus_coin" x="1" y="7"/>
    <object type="ornament" x="8" y="7" model="heather"/>
    <object type="ornament" x="10" y="7" model="gravestone"/>
    <object type="ornament" x="14" y="7" model="streetlamp"/>
    <object type="ornament" x="2" y="8" model="reeds"/>
    <object type="ornament" x="6" y="8" model="gravestone"/>
    <object type="exit" x="14" y="8"/>
    <object type="ornament" x="6" y="9" model="stump"/>
    <object type="ornament" x="9" y="9" model="gravestone"/>
    <object type="ornament" x="14" y="9" model="reeds"/>
    <object type="sign" x="8" y="8" text="Three gates to open, and nothing on the stage to hold them but a chomper, a shadow and a box. Take your time."/>
  </objects>
  <solution rules="1">luud4l4rdrrlluuddrludrrlluurldlrurldllrrurld4l4rd4r78t3r</solution>
  <solution rules="1" perfect="true">luud4l4rdrrllu6l6rdrrlluuddrludrrlluurldlrurldllrrurld4l4rd4r78t3r</solution>
</level>
