<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Slow Match" author="The Tumblewick authors" theme="cave" music="dark" notes="Taking the coin lets the fire at the box that holds the gate, so a spare box is laid in its way to buy time. The bonus needs a fuse two boxes long." key_piece="wood_box 6,5 8,5">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="^" type="lava"/>
    <key symbol=">" type="cannon" dir="east"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="o" type="floor_button" shape="round" color="red"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="~" type="water"/>
    <key symbol="R" type="color_gate" color="red"/>
    <row> ;  ;H#H#H;</row>
    <row>#H^^^#;#;#^^^</row>
    <row>&gt;^:^^::::^o^^^</row>
    <row>#^,^^#...#^^^;</row>
    <row>;^,....#.#^^^</row>
    <row>^^G^^;....~~~~ ;</row>
    <row>^^,^^...;~~~~~#H#</row>
    <row>,,,^^....,,,,RG,</row>
    <row>    ^    ;</row>
  </tiles>
  <objects>
    <object type="hero" x="9" y="5"/>
    <object type="ornament" x="1" y="0" model="pillar"/>
    <object type="ornament" x="4" y="0" model="large_mushroom"/>
    <object type="ornament" x="10" y="0" model="pillar"/>
    <object type="ornament" x="6" y="1" model="stalagmites"/>
    <object type="ornament" x="8" y="1" model="small_mushrooms"/>
    <object type="coin" x="2" y="2"/>
    <object type="wood_box" x="10" y="2"/>
    <object type="ornament" x="13" y="3" model="rocks"/>
    <object type="ornament" x="0" y="4" model="stalagmites"/>
    <object type="ornament" x="5" y="5" model="small_mushrooms"/>
    <object type="wood_box" x="6" y="5"/>
    <object type="wood_box" x="8" y="5"/>
    <object type="fish" x="12" y="5"/>
    <object type="ornament" x="15" y="5" model="streetlamp"/>
    <object type="ornament" x="8" y="6" model="stalagmites"/>
    <object type="bonus_coin" x="0" y="7"/>
    <object type="exit" x="15" y="7"/>
    <object type="ornament" x="9" y="8" model="stalagmites"/>
    <object type="sign" x="9" y="5" text="A coin stops fire until it is taken. The box out in the lava holds the red gate open."/>
  </objects>
  <solution rules="1">luullddrddl4ud4luudd4rdrdd8r</solution>
  <solution rules="1" perfect="true">luulldduurrddlddllurdrul3urulrr3dldl3ud4luu5dllrr3u4rdrdd8r</solution>
</level>
