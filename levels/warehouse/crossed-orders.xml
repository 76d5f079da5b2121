<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Crossed Orders" author="The Tumblewick authors" theme="garden" backdrop="forest" music="puzzly" notes="Red and blue crates start at the wrong ends, and must take turns in the one aisle between the rooms." key_piece="crate">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <row>.#.#. .#.#.</row>
    <row>#...#.#...#</row>
    <row>...........</row>
    <row>...........</row>
    <row> .,,,,,,,.</row>
    <row>  ,,   ,,</row>
  </tiles>
  <objects>
    <object type="ornament" x="0" y="0" model="oak"/>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="4" y="0" model="oak"/>
    <object type="ornament" x="6" y="0" model="pine"/>
    <object type="ornament" x="8" y="0" model="pine"/>
    <object type="ornament" x="10" y="0" model="pine"/>
    <object type="ornament" x="5" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="2" model="flowers"/>
    <object type="ornament" x="10" y="2" model="bush"/>
    <object type="ornament" x="0" y="3" model="rocks"/>
    <object type="ornament" x="5" y="3" model="bush"/>
    <object type="ornament" x="10" y="3" model="rocks"/>
    <object type="ornament" x="1" y="4" model="flowers"/>
    <object type="ornament" x="9" y="4" model="flowers"/>
    <object type="hero" x="9" y="1"/>
    <object type="crate" x="3" y="2" kind="red"/>
    <object type="crate" x="8" y="2" kind="blue"/>
    <object type="crate" x="4" y="3" kind="blue"/>
    <object type="goal" x="8" y="3" accepts="red"/>
    <object type="goal" x="1" y="2" accepts="blue"/>
    <object type="goal" x="4" y="2" accepts="blue"/>
    <object type="sign" x="8" y="1" text="A coloured goal takes only a crate of its own colour."/>
  </objects>
  <solution rules="1">dlulddrd4ludldluuluurrdduldd5rdru</solution>
</level>
