<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Over the Brook" author="The Tumblewick authors" theme="garden" music="breezy" notes="A wooden box pushed into water is a bridge; the second must be lined up with the narrows first." key_piece="wood_box 10,3">
  <tiles>
    <key symbol="t" type="floor" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <row> ttttt~tttt##</row>
    <row>.#....~.....#.</row>
    <row>.;;;;;~;;;;..#</row>
    <row>.....~~..;...#</row>
    <row> ....~~..;....</row>
    <row> ...~~~~~~~~~.</row>
    <row>  .~~~#.#;~~~~</row>
    <row>   ~~.::G;..~.</row>
    <row>      ::....</row>
  </tiles>
  <objects>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="4" y="0" model="flowers"/>
    <object type="ornament" x="8" y="0" model="pine"/>
    <object type="ornament" x="10" y="0" model="oak"/>
    <object type="ornament" x="0" y="1" model="oak"/>
    <object type="ornament" x="13" y="1" model="pine"/>
    <object type="ornament" x="0" y="2" model="streetlamp"/>
    <object type="ornament" x="0" y="3" model="bush"/>
    <object type="ornament" x="13" y="4" model="large_mushroom"/>
    <object type="fish" x="5" y="5"/>
    <object type="fish" x="11" y="5"/>
    <object type="ornament" x="7" y="6" model="flowers"/>
    <object type="ornament" x="5" y="7" model="reeds"/>
    <object type="ornament" x="8" y="8" model="flowers"/>
    <object type="hero" x="1" y="2"/>
    <object type="wood_box" x="4" y="2"/>
    <object type="wood_box" x="10" y="3"/>
    <object type="coin" x="8" y="2"/>
    <object type="coin" x="9" y="6"/>
    <object type="exit" x="6" y="7"/>
    <object type="sign" x="2" y="2" text="Wood floats! Push the box into the brook and walk across."/>
    <object type="sign" x="9" y="2" text="Boxes can be pushed, but never pulled. If one goes astray, just undo."/>
  </objects>
  <solution rules="1">9rdrdlul4d3l</solution>
</level>
