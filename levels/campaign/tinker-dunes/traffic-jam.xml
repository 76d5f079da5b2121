<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Traffic Jam" author="The Tumblewick authors" theme="sand" music="puzzly" notes="There are two buttons to hold and only one box to spare, so it goes on neither: left in the crossroads, it halts each patroller on a button." key_piece="patroller">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="u" type="floor_button" shape="round" color="blue"/>
    <row>     ;  ++</row>
    <row>   . ; ++++</row>
    <row>     y</row>
    <row> .;;r;;;;;.</row>
    <row> ## #,#..#</row>
    <row>....#,#...  ~~</row>
    <row>....U,...###~~~</row>
    <row> ...#,...,RY~,..</row>
    <row>  ~~.,u...  ~~.</row>
    <row> ~~~  ...   ~</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="5" who="juno"/>
    <object type="patroller" x="5" y="0" route="5,0 5,3"/>
    <object type="ornament" x="9" y="0" model="cactus"/>
    <object type="ornament" x="3" y="1" model="palm"/>
    <object type="ornament" x="7" y="1" model="palm"/>
    <object type="ornament" x="10" y="1" model="palm"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="patroller" x="2" y="3" route="2,3 8,3"/>
    <object type="ornament" x="10" y="3" model="streetlamp"/>
    <object type="ornament" x="7" y="4" model="cactus"/>
    <object type="ornament" x="8" y="4" model="cactus"/>
    <object type="ornament" x="0" y="5" model="palm"/>
    <object type="ornament" x="9" y="5" model="cactus"/>
    <object type="ornament" x="0" y="6" model="cactus"/>
    <object type="wood_box" x="2" y="6"/>
    <object type="wood_box" x="6" y="6"/>
    <object type="fish" x="13" y="6"/>
    <object type="ornament" x="6" y="7" model="cactus"/>
    <object type="exit" x="14" y="7"/>
    <object type="ornament" x="15" y="7" model="palm"/>
    <object type="ornament" x="4" y="8" model="small_pyramid"/>
    <object type="ornament" x="9" y="8" model="broken_pillar"/>
    <object type="fish" x="2" y="9"/>
    <object type="sign" x="8" y="5" text="A patroller presses buttons as it goes. When something is in its way, it stands and waits."/>
  </objects>
  <solution rules="1">3dlluurlddrruruulddrdluu4lulld6rurdldru3lddrdruurullrddll3u138tudd3rd53t6r</solution>
</level>
