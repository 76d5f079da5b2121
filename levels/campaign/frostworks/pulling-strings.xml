<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Pulling Strings" author="The Tumblewick authors" theme="castle" backdrop="sky" music="nostalgic" notes="Each sphere soon rolls where its own keeper cannot get behind it, so Pip and Moss take turns to pull the other one free." key_piece="link_sphere 5,4;link_sphere 10,2">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol=":" type="floor" style="c"/>
    <row>  11 1,1 11</row>
    <row> .....#,;,;,</row>
    <row>,.....##,;,;</row>
    <row> ....##,;,;,;</row>
    <row> ..r..#;,;,;</row>
    <row> ...#.#,#b;,</row>
    <row> .  ,R#B,  ;</row>
    <row>     B#R</row>
    <row>     .;;</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="1" who="moss"/>
    <object type="hero" x="2" y="5"/>
    <object type="ornament" x="2" y="0" model="snowy_pine"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="5" y="0" model="snowy_pine"/>
    <object type="ornament" x="6" y="0" model="rainbow_statue"/>
    <object type="ornament" x="7" y="0" model="snowy_pine"/>
    <object type="ornament" x="9" y="0" model="snowy_pine"/>
    <object type="ornament" x="10" y="0" model="snowman"/>
    <object type="ornament" x="11" y="1" model="snowy_pine"/>
    <object type="ornament" x="0" y="2" model="snowy_pine"/>
    <object type="ornament" x="3" y="2" model="snowman"/>
    <object type="link_sphere" x="10" y="2" color="magenta"/>
    <object type="ornament" x="12" y="3" model="snowy_pine"/>
    <object type="ornament" x="2" y="4" model="broken_pillar"/>
    <object type="link_sphere" x="5" y="4" color="magenta"/>
    <object type="ornament" x="10" y="4" model="snowman"/>
    <object type="ornament" x="1" y="6" model="snowman"/>
    <object type="ornament" x="4" y="6" model="streetlamp"/>
    <object type="ornament" x="8" y="6" model="streetlamp"/>
    <object type="ornament" x="11" y="6" model="snowman"/>
    <object type="exit" x="6" y="8"/>
    <object type="sign" x="1" y="5" text="Push one sphere and every sphere of its colour rolls the same way, if it can."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">rs14tdd3rul63tlulls14turuus14trdd3rs14tdldds14tls14tudlluurrs14tus14tdrrs14trdlldllds14tlr4dr44t3dl</solution>
</level>
