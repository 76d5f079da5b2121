<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Crossed Orders" author="The Tumblewick authors" theme="wood">
  <!-- Red and blue crates start at the wrong ends, and must take turns in the one aisle between the rooms. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <row>H###H H###H</row>
    <row>#...###...#</row>
    <row>#.........#</row>
    <row>#....#....#</row>
    <row>##,,,,,,,##</row>
    <row>  ,,   ,,</row>
  </tiles>
  <objects>
    <object type="hero" x="9" y="1"/>
    <object type="crate" x="3" y="2" kind="red"/>
    <object type="crate" x="8" y="2" kind="blue"/>
    <object type="crate" x="4" y="3" kind="blue"/>
    <object type="goal" x="8" y="3" accepts="red"/>
    <object type="goal" x="1" y="2" accepts="blue"/>
    <object type="goal" x="4" y="2" accepts="blue"/>
    <object type="sign" x="8" y="1" text="A coloured goal takes only a crate of its own colour."/>
  </objects>
  <solution rules="1">dlul2drd4ludldl2ul2u2r2dul2d5rdru</solution>
</level>
