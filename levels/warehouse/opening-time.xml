<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Opening Time" author="The Tumblewick authors" theme="wood">
  <!-- Two crates. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="T" type="wall" height="2"/>
    <row> TH###HT</row>
    <row>H#.....#</row>
    <row>#...#..#</row>
    <row>#......#</row>
    <row> ...#..</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="3"/>
    <object type="crate" x="3" y="2"/>
    <object type="crate" x="3" y="3"/>
    <object type="goal" x="5" y="2"/>
    <object type="goal" x="5" y="3"/>
  </objects>
  <solution rules="1">2r2l2urdu2rdr2dlu2lu2ld3r</solution>
</level>
