<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Grand Tour" author="The Tumblewick authors" theme="wood">
  <!-- The crate that starts beside a goal cannot be pushed on to it, and has to go right round both pillars. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <row> H###H</row>
    <row> #...####H</row>
    <row>##.,,,,,.#</row>
    <row>#..,#,#,.#</row>
    <row>#..,,,,,.#</row>
    <row>#...#....#</row>
    <row> ....#</row>
  </tiles>
  <objects>
    <object type="hero" x="6" y="2"/>
    <object type="crate" x="4" y="2"/>
    <object type="crate" x="7" y="2"/>
    <object type="crate" x="3" y="5"/>
    <object type="goal" x="7" y="3"/>
    <object type="goal" x="7" y="5"/>
    <object type="goal" x="4" y="6"/>
  </objects>
  <solution rules="1">2lul2dldrdldr2u3rdrur2ul2d2u3lul2dld4rl2u2rdr2dlu2ldr</solution>
</level>
