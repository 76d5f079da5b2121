<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Long and Short" author="The Tumblewick authors" theme="purple" backdrop="sky" music="breezy" notes="Build both landing places, then throw a box long and jump short to come down behind it. For the bonus, throw short and jump long." key_piece="trampoline 8,4">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="." type="floor"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="t" type="trampoline"/>
    <key symbol="}" type="conveyor" dir="east" group="2"/>
    <row>    1111</row>
    <row>   ,1#,##1</row>
    <row>   1#,,,,,,~~~,</row>
    <row>,  ,##,##,#.~~,,</row>
    <row>;;t ,,,,t}t~~~~.</row>
    <row>;;  #,,,,,#~~~~</row>
    <row>,      ,,, ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="4"/>
    <object type="ornament" x="4" y="0" model="snowy_pine"/>
    <object type="ornament" x="5" y="0" model="snowy_pine"/>
    <object type="ornament" x="6" y="0" model="snowman"/>
    <object type="ornament" x="7" y="0" model="snowy_pine"/>
    <object type="ornament" x="3" y="1" model="snowy_pine"/>
    <object type="ornament" x="9" y="1" model="snowy_pine"/>
    <object type="ornament" x="3" y="2" model="snowy_pine"/>
    <object type="ornament" x="10" y="2" model="snowy_pine"/>
    <object type="fish" x="12" y="2"/>
    <object type="ornament" x="14" y="2" model="snowy_pine"/>
    <object type="ornament" x="0" y="3" model="snowy_pine"/>
    <object type="ornament" x="3" y="3" model="streetlamp"/>
    <object type="wood_box" x="6" y="3"/>
    <object type="wood_box" x="9" y="3"/>
    <object type="bonus_coin" x="11" y="3"/>
    <object type="ornament" x="14" y="3" model="streetlamp"/>
    <object type="ornament" x="15" y="3" model="snowy_pine"/>
    <object type="exit" x="15" y="4"/>
    <object type="wood_box" x="6" y="5"/>
    <object type="wood_box" x="8" y="5"/>
    <object type="ornament" x="0" y="6" model="snowman"/>
    <object type="fish" x="12" y="6"/>
    <object type="sign" x="1" y="4" text="A trampoline throws you two cells. Each bounce in a row throws one cell farther."/>
    <object type="sign" x="5" y="4" text="Boxes fly just as you do. Never land on one."/>
  </objects>
  <solution rules="1">4rudrddrruldlurullddrlldrrdrruldlulurdrurd53td3r</solution>
  <solution rules="1" perfect="true">5rdrlulldrrdrruldlururdu3lddr53trlludldrrdrruldlulurdrru3r</solution>
</level>
