<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Opening Time" author="The Tumblewick authors" theme="wood">
  <!-- Two crates side by side are in each other's way, so one is moved aside before the other sets off. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <row> H#####H</row>
    <row> #,,...###</row>
    <row> #,,#..#.#</row>
    <row> #.......#</row>
    <row> #.......#</row>
    <row>  ....#..</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="3"/>
    <object type="crate" x="6" y="4"/>
    <object type="crate" x="7" y="4"/>
    <object type="goal" x="3" y="1"/>
    <object type="goal" x="3" y="2"/>
    <object type="sign" x="7" y="3" text="Push a crate on to every goal. Crates cannot be pulled, so undo if one gets stuck."/>
  </objects>
  <solution rules="1">2dlul2ru2ldludldl2u2ruru2l</solution>
</level>
