<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Mind the Door" author="The Tumblewick authors" theme="cave" music="puzzly" notes="The crate in the cellar door is already home, but it must be shoved inside and brought out again, and another crate shuts the door last." key_piece="crate">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <row>H#H#H  .</row>
    <row>#...#..,.</row>
    <row>#...##,,#.</row>
    <row> ...;;;,,,.</row>
    <row> .....,,,,.</row>
    <row>  ...,,,,,</row>
  </tiles>
  <objects>
    <object type="ornament" x="7" y="0" model="large_mushroom"/>
    <object type="ornament" x="5" y="1" model="large_mushroom"/>
    <object type="ornament" x="6" y="1" model="broken_pillar"/>
    <object type="ornament" x="8" y="1" model="large_mushroom"/>
    <object type="ornament" x="9" y="2" model="stalagmites"/>
    <object type="ornament" x="1" y="3" model="broken_pillar"/>
    <object type="ornament" x="10" y="3" model="stalagmites"/>
    <object type="ornament" x="1" y="4" model="small_mushrooms"/>
    <object type="ornament" x="4" y="4" model="rocks"/>
    <object type="ornament" x="5" y="4" model="stalagmites"/>
    <object type="ornament" x="10" y="4" model="stalagmites"/>
    <object type="ornament" x="4" y="5" model="stalagmites"/>
    <object type="hero" x="7" y="1"/>
    <object type="crate" x="2" y="2"/>
    <object type="crate" x="4" y="3"/>
    <object type="crate" x="6" y="3"/>
    <object type="goal" x="4" y="3"/>
    <object type="goal" x="7" y="4"/>
    <object type="goal" x="7" y="5"/>
  </objects>
  <solution rules="1">dld3luulldrurdldrddluu4rurdrddlluruuld3luulldrurdld4rurdrrdd3lud3ruuldrdluu3l</solution>
</level>
