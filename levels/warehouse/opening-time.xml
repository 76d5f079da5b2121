<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Opening Time" author="The Tumblewick authors" theme="wood">
  <!-- Two crates side by side are in each other's way, so one is moved aside before the other sets off. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="T" type="wall" height="2"/>
    <row> TH###HT</row>
    <row> H;;;,,HHT</row>
    <row> H;;#,,#:H</row>
    <row> H,,,,,,:H</row>
    <row> H,,,,,,:H</row>
    <row>  ....#..</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="3"/>
    <object type="crate" x="6" y="4"/>
    <object type="crate" x="7" y="4"/>
    <object type="goal" x="3" y="1"/>
    <object type="goal" x="3" y="2"/>
    <object type="sign" x="8" y="4" text="Push a crate on to every goal. Crates cannot be pulled, so undo if one gets stuck."/>
  </objects>
  <solution rules="1">2dlul2ru2ldludldl2u2ruru2l</solution>
</level>
