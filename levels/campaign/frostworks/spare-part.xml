<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Spare Part" author="The Tumblewick authors" theme="purple" backdrop="city" music="breezy" notes="The stopped belt is the way out but a box is stuck on it, so give up the box on the button and let the belt deliver its replacement. For the bonus, load a third box onto the stopped belt and start it once more." key_piece="conveyor 5,2">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="x" type="blocked_floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="v" type="conveyor" dir="south" group="1"/>
    <key symbol="&lt;" type="conveyor" dir="west" group="1"/>
    <key symbol="V" type="conveyor" dir="south" group="2"/>
    <key symbol="}" type="conveyor" dir="east" group="2"/>
    <key symbol="." type="floor"/>
    <key symbol="o" type="floor_button" shape="round" group="1"/>
    <key symbol="~" type="water"/>
    <row>      1;;;,,</row>
    <row> xxx ##;#;G;</row>
    <row> xxx#v&lt;&lt;&lt;;#</row>
    <row>,xxx#v###V#,</row>
    <row>;;}}.v.....,</row>
    <row>;;  ,,,,o,~.</row>
    <row>,   ......~~</row>
    <row>    ,...~~</row>
    <row>       ~.~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="4"/>
    <object type="ornament" x="6" y="0" model="snowy_pine"/>
    <object type="ornament" x="10" y="0" model="streetlamp"/>
    <object type="ornament" x="11" y="0" model="snowy_pine"/>
    <object type="wood_box" x="7" y="1"/>
    <object type="exit" x="11" y="1"/>
    <object type="house" x="2" y="2" style="1"/>
    <object type="wood_box" x="5" y="2"/>
    <object type="ornament" x="0" y="3" model="snowy_pine"/>
    <object type="ornament" x="11" y="3" model="snowy_pine"/>
    <object type="ornament" x="11" y="4" model="snowy_pine"/>
    <object type="wood_box" x="8" y="5"/>
    <object type="coin" x="11" y="5"/>
    <object type="ornament" x="0" y="6" model="snowman"/>
    <object type="fish" x="11" y="6"/>
    <object type="ornament" x="4" y="7" model="snowman"/>
    <object type="fish" x="9" y="7"/>
    <object type="bonus_coin" x="8" y="8"/>
    <object type="sign" x="1" y="4" text="A conveyor carries you its way, however you step on."/>
    <object type="sign" x="6" y="4" text="Conveyors stand still while a button with their mark is down. You can walk on them until it comes up."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">5rd4r5ldllu3rulluu4rurr</solution>
  <solution rules="1" perfect="true">5rd4r5ldllu3rulluu4ruulldurr3dl4duu4lu3rulluu4rurr</solution>
</level>
