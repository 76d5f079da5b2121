<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Grand Tour" author="The Tumblewick authors" theme="spooky" music="puzzly" notes="The crate that starts beside a goal cannot be pushed on to it, and has to go right round both pillars." key_piece="crate">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <row> H#H#H</row>
    <row> #...#.#.H</row>
    <row>.#.,,,,,.#</row>
    <row>#..,.,.,..</row>
    <row>...,,,,,..</row>
    <row>.........</row>
    <row> .....</row>
  </tiles>
  <objects>
    <object type="ornament" x="6" y="1" model="streetlamp"/>
    <object type="ornament" x="8" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="2" model="dead_tree"/>
    <object type="ornament" x="4" y="3" model="broken_pillar"/>
    <object type="ornament" x="6" y="3" model="broken_pillar"/>
    <object type="ornament" x="9" y="3" model="large_mushroom"/>
    <object type="ornament" x="0" y="4" model="broken_pillar"/>
    <object type="ornament" x="9" y="4" model="heather"/>
    <object type="ornament" x="0" y="5" model="stump"/>
    <object type="ornament" x="4" y="5" model="stump"/>
    <object type="ornament" x="5" y="6" model="heather"/>
    <object type="hero" x="6" y="2"/>
    <object type="crate" x="4" y="2"/>
    <object type="crate" x="7" y="2"/>
    <object type="crate" x="3" y="5"/>
    <object type="goal" x="7" y="3"/>
    <object type="goal" x="7" y="5"/>
    <object type="goal" x="4" y="6"/>
  </objects>
  <solution rules="1">llulddldrdldruu3rdruruuldduu3lulddld4rluurrdrddlulldr</solution>
</level>
