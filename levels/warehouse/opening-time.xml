<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Opening Time" author="The Tumblewick authors" theme="wood" music="puzzly" notes="Two crates side by side are in each other's way, so one is moved aside before the other sets off." key_piece="crate">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <row> H#H#.#H</row>
    <row> #,,...##.</row>
    <row> #,,#....#</row>
    <row> ........#</row>
    <row> .........</row>
    <row>  .......</row>
  </tiles>
  <objects>
    <object type="ornament" x="5" y="0" model="streetlamp"/>
    <object type="ornament" x="9" y="1" model="streetlamp"/>
    <object type="ornament" x="7" y="2" model="bush"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="ornament" x="1" y="4" model="bush"/>
    <object type="ornament" x="9" y="4" model="bush"/>
    <object type="ornament" x="6" y="5" model="jars"/>
    <object type="hero" x="8" y="3"/>
    <object type="crate" x="6" y="4"/>
    <object type="crate" x="7" y="4"/>
    <object type="goal" x="3" y="1"/>
    <object type="goal" x="3" y="2"/>
    <object type="sign" x="7" y="3" text="Push a crate on to every goal. Crates cannot be pulled, so undo if one gets stuck."/>
  </objects>
  <solution rules="1">ddlulrrulldludldluurrurull</solution>
</level>
