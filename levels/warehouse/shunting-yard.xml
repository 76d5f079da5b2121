<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Shunting Yard" author="The Tumblewick authors" theme="wood">
  <!-- Two crates are jammed in the aisle, and the crate that shoves a row must go round and clear them from the far end. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <row> H###H H##H</row>
    <row>##...###..#</row>
    <row>#....;;;..#</row>
    <row>#....###..#</row>
    <row>#....;;;..#</row>
    <row> ....  ...</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="5"/>
    <object type="crate" x="5" y="2"/>
    <object type="crate" x="6" y="2"/>
    <object type="crate" x="3" y="4" pushes_row="true"/>
    <object type="crate" x="2" y="4" speed="0"/>
    <object type="goal" x="1" y="2"/>
    <object type="goal" x="6" y="4"/>
    <object type="goal" x="9" y="4"/>
    <object type="sign" x="3" y="5" text="The crate just ahead can shove a whole row along. The one to its left is bolted down."/>
  </objects>
  <solution rules="1">l2ulurur2dld4rdr2uru5lu2ldr3d2l2u2rurdld2rl2u4rur2d</solution>
</level>
