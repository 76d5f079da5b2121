<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Round the Fountain" author="The Tumblewick authors" theme="sand" music="puzzly" notes="Every crate is one step from a goal, but one that goes home early blocks the walk round the fountain, so two are pushed home and off again to make way." key_piece="crate">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <row> .#.#..</row>
    <row> #,,,,#..</row>
    <row> .#,,,,,.</row>
    <row>...,.,,#</row>
    <row> ..,,,,.</row>
    <row>  .....</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="0" model="palm"/>
    <object type="ornament" x="3" y="0" model="pillar"/>
    <object type="ornament" x="5" y="0" model="pillar"/>
    <object type="ornament" x="6" y="0" model="palm"/>
    <object type="ornament" x="7" y="1" model="rocks"/>
    <object type="ornament" x="8" y="1" model="palm"/>
    <object type="ornament" x="1" y="2" model="palm"/>
    <object type="ornament" x="8" y="2" model="pillar"/>
    <object type="ornament" x="0" y="3" model="pillar"/>
    <object type="ornament" x="4" y="3" model="fountain"/>
    <object type="ornament" x="7" y="4" model="palm"/>
    <object type="ornament" x="2" y="5" model="rocks"/>
    <object type="hero" x="2" y="1"/>
    <object type="crate" x="3" y="2"/>
    <object type="crate" x="5" y="2"/>
    <object type="crate" x="3" y="4"/>
    <object type="crate" x="5" y="4"/>
    <object type="goal" x="4" y="2"/>
    <object type="goal" x="3" y="3"/>
    <object type="goal" x="5" y="3"/>
    <object type="goal" x="4" y="4"/>
  </objects>
  <solution rules="1">3rdr3dlluld3ruluddllurlulldrrdrruruululld</solution>
</level>
