<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Kindling" author="The Tumblewick authors" theme="cave" music="puzzly" notes="Each wooden box needs the mirror that lies by the other, as a mirror throws fire to one side only. The bonus needs both mirrors at once, to send the fire back the way it came." key_piece="reflector 7,4;reflector 8,6">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="v" type="cannon" dir="south"/>
    <key symbol="^" type="lava"/>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="~" type="water"/>
    <row>     ;H#H</row>
    <row>#v#^ ;#.#H;</row>
    <row>^^^^^##.##H#</row>
    <row>^^^^^;^..^^#;</row>
    <row>^^^^^^...;#H</row>
    <row>^:^^^^:::::#</row>
    <row>^^^^^#....;#;</row>
    <row> ^^#.,,,,.G.</row>
    <row>  ;~~;,,,;</row>
    <row>   ~~~  ,</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="8"/>
    <object type="ornament" x="5" y="0" model="large_mushroom"/>
    <object type="ornament" x="5" y="1" model="small_mushrooms"/>
    <object type="coin" x="7" y="1"/>
    <object type="ornament" x="10" y="1" model="pillar"/>
    <object type="wood_box" x="7" y="2"/>
    <object type="ornament" x="5" y="3" model="rocks"/>
    <object type="ornament" x="12" y="3" model="stalagmites"/>
    <object type="reflector" x="7" y="4" slant="back"/>
    <object type="ornament" x="9" y="4" model="rocks"/>
    <object type="reflector" x="1" y="5" slant="back"/>
    <object type="wood_box" x="10" y="5"/>
    <object type="reflector" x="8" y="6" slant="forward"/>
    <object type="ornament" x="10" y="6" model="broken_pillar"/>
    <object type="ornament" x="12" y="6" model="streetlamp"/>
    <object type="bonus_coin" x="4" y="7"/>
    <object type="wood_box" x="5" y="7"/>
    <object type="exit" x="11" y="7"/>
    <object type="ornament" x="2" y="8" model="rocks"/>
    <object type="ornament" x="5" y="8" model="stalagmites"/>
    <object type="wood_box" x="8" y="8"/>
    <object type="ornament" x="9" y="8" model="stalagmites"/>
    <object type="fish" x="4" y="9"/>
    <object type="coin" x="8" y="9"/>
    <object type="sign" x="7" y="7" text="Fire burns wood, and it burns you. A mirror turns it, so look at which way each one leans."/>
  </objects>
  <solution rules="1">ururuldlluururddl4u6drululr3d58trduu3r</solution>
  <solution rules="1" perfect="true">3urdrdl4uldl3dllrrdruluurlddrurul4uddrdllddrdlrd108trduu3r</solution>
</level>
