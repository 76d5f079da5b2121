<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Over the Brook" author="The Tumblewick authors" theme="garden">
  <!-- A wooden box pushed into water is a bridge; the second must be lined up with the narrows first. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <row> ####H~H#####</row>
    <row>##....~.....##</row>
    <row>#;;;;;~;;;;..#</row>
    <row>#....~~..;...#</row>
    <row> ....~~..;...#</row>
    <row> ...~~~~~~~~~.</row>
    <row>  .~~~###;~~~~</row>
    <row>   ~~#::G;..~.</row>
    <row>      ::#...</row>
  </tiles>
  <objects>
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
