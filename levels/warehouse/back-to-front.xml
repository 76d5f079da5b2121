<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Back to Front" author="The Tumblewick authors" theme="purple" backdrop="city" music="puzzly" notes="The two outer crates of the market stall must change places, and the middle one, already home, has to go round in a ring to let them by." key_piece="crate">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <row>  H,.#,H</row>
    <row> .,,.,,.</row>
    <row>.,,;;;,.</row>
    <row> ,,,,,,</row>
    <row>   .,,,,</row>
  </tiles>
  <objects>
    <object type="ornament" x="4" y="0" model="streetlamp"/>
    <object type="ornament" x="1" y="1" model="streetlamp"/>
    <object type="ornament" x="4" y="1" model="heather"/>
    <object type="ornament" x="7" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="2" model="heather"/>
    <object type="ornament" x="7" y="2" model="heather"/>
    <object type="ornament" x="3" y="4" model="heather"/>
    <object type="hero" x="3" y="0"/>
    <object type="crate" x="3" y="2" kind="blue"/>
    <object type="crate" x="4" y="2" kind="yellow"/>
    <object type="crate" x="5" y="2" kind="red"/>
    <object type="goal" x="3" y="2" accepts="red"/>
    <object type="goal" x="4" y="2" accepts="yellow"/>
    <object type="goal" x="5" y="2" accepts="blue"/>
    <object type="sign" x="3" y="1" text="Every crate is on a goal, but only one is on its own colour."/>
  </objects>
  <solution rules="1">ddldrrdrrulruuldlrrddllulluurdrddrruldlululld3rdrrulruuldlrrddludlu</solution>
</level>
