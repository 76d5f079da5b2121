<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="All but One" author="The Tumblewick authors" theme="castle" music="puzzly" notes="Four of the five crates start on goals, and all four must leave them so that the gap can travel round to the odd one out." key_piece="crate">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <row> H#H.#.</row>
    <row> #,,#,#.</row>
    <row>.,,;,;,.</row>
    <row>#,,,;,,#</row>
    <row> .,;,;.</row>
    <row>  ,,,,</row>
  </tiles>
  <objects>
    <object type="ornament" x="4" y="0" model="pillar"/>
    <object type="ornament" x="6" y="0" model="pillar"/>
    <object type="ornament" x="7" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="2" model="pillar"/>
    <object type="ornament" x="7" y="2" model="pillar"/>
    <object type="ornament" x="1" y="4" model="statue"/>
    <object type="ornament" x="6" y="4" model="topiary"/>
    <object type="hero" x="5" y="1"/>
    <object type="crate" x="3" y="2"/>
    <object type="crate" x="5" y="2"/>
    <object type="crate" x="4" y="3"/>
    <object type="crate" x="3" y="4"/>
    <object type="crate" x="2" y="4"/>
    <object type="goal" x="3" y="2"/>
    <object type="goal" x="5" y="2"/>
    <object type="goal" x="4" y="3"/>
    <object type="goal" x="3" y="4"/>
    <object type="goal" x="5" y="4"/>
  </objects>
  <solution rules="1">ddulldr3lururdr3dlluurlddrruluurdurrdlull3drruulrddlluruuldllururdr3dlluurllur</solution>
</level>
