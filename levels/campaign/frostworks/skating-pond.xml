<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Skating Pond" author="The Tumblewick authors" theme="purple" backdrop="sky" music="breezy" notes="The lane to the exit ends in a hole, so the box has to take the same bends first. For the bonus, trace a lane backwards to find the slide that knocks the box off its islet." key_piece="wood_box 7,7">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="." type="floor"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="_" type="ice"/>
    <key symbol="7" type="ice" corner="sw"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="F" type="ice" corner="se"/>
    <key symbol="J" type="ice" corner="nw"/>
    <key symbol="L" type="ice" corner="ne"/>
    <row>  11    ,;,</row>
    <row> ,,.,,  ,G,</row>
    <row>,,,.___7#~~~,</row>
    <row> ,,.____,_~~~</row>
    <row>,,,._F__;__~.</row>
    <row> ,,._____J~~</row>
    <row> ,,._L____7</row>
    <row>  ,. ,;;;;;</row>
    <row>      ;;;;;,</row>
    <row>      ;;;,</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="6"/>
    <object type="ornament" x="2" y="0" model="snowy_pine"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="8" y="0" model="snowy_pine"/>
    <object type="exit" x="9" y="0"/>
    <object type="ornament" x="10" y="0" model="snowy_pine"/>
    <object type="ornament" x="1" y="1" model="snowy_pine"/>
    <object type="ornament" x="4" y="1" model="streetlamp"/>
    <object type="ornament" x="5" y="1" model="snowy_pine"/>
    <object type="ornament" x="8" y="1" model="streetlamp"/>
    <object type="ornament" x="10" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="2" model="snowy_pine"/>
    <object type="fish" x="11" y="2"/>
    <object type="ornament" x="12" y="2" model="snowman"/>
    <object type="ornament" x="8" y="3" model="snowman"/>
    <object type="ornament" x="0" y="4" model="snowman"/>
    <object type="wood_box" x="8" y="4"/>
    <object type="bonus_coin" x="12" y="4"/>
    <object type="ornament" x="5" y="7" model="snowman"/>
    <object type="wood_box" x="7" y="7"/>
    <object type="coin" x="10" y="8"/>
    <object type="ornament" x="11" y="8" model="snowy_pine"/>
    <object type="ornament" x="9" y="9" model="snowman"/>
    <object type="sign" x="2" y="6" text="On ice you slide until you are off it, and round its corners. If something blocks you, you bounce back."/>
    <object type="sign" x="3" y="5" text="This lane ends in open water. Boxes slide just as you do."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">rr4u4rdlldluu53tuul3dldrr53truu</solution>
  <solution rules="1" perfect="true">rr4u4rduu173trrll3dluu53tuul3dldrr53truu</solution>
</level>
