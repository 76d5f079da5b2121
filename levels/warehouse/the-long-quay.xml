<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Long Quay" author="The Tumblewick authors" theme="wood" backdrop="water" music="puzzly" notes="The row of goals is also the road, so one crate is parked at the far end and another is shuffled round the corner before any berth is filled for good." key_piece="crate">
  <tiles>
    <key symbol="_" type="blocked_floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <row>    ___</row>
    <row> ,H,___</row>
    <row> #,#___#H,</row>
    <row>,,,;;;;,,</row>
    <row> ,,,#,,,,</row>
    <row>,,,,,#,,,,</row>
    <row>   ,,,,</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="1" model="streetlamp"/>
    <object type="ornament" x="3" y="1" model="streetlamp"/>
    <object type="house" x="5" y="1" style="4"/>
    <object type="ornament" x="9" y="2" model="streetlamp"/>
    <object type="ornament" x="0" y="3" model="streetlamp"/>
    <object type="ornament" x="0" y="5" model="jars"/>
    <object type="ornament" x="9" y="5" model="jars"/>
    <object type="hero" x="2" y="2"/>
    <object type="crate" x="2" y="3"/>
    <object type="crate" x="2" y="5"/>
    <object type="crate" x="3" y="5"/>
    <object type="crate" x="7" y="5"/>
    <object type="goal" x="3" y="3"/>
    <object type="goal" x="4" y="3"/>
    <object type="goal" x="5" y="3"/>
    <object type="goal" x="6" y="3"/>
  </objects>
  <solution rules="1">d4r3d3lud3r3u5lddrulu4rdrddlluludd3ruurrdlullull3d3rud3luulldrururrdrdrrululrddludd3lulluurrlddru</solution>
</level>
