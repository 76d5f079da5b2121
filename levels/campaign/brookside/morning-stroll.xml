<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Morning Stroll" author="The Tumblewick authors" theme="garden" music="happy" notes="Follow the path round the pond: the last coin opens the gate to the exit.">
  <tiles>
    <key symbol="t" type="floor" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <row>  tttt.##HHHHH</row>
    <row> tt......#:::#</row>
    <row>....,,,,,#:::#</row>
    <row>....,~~~,#:::#</row>
    <row>....,~~~,~~G~.</row>
    <row>,,,,,.~~,~~,~.</row>
    <row> .......,,,,..</row>
    <row> ..... ......</row>
  </tiles>
  <objects>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="3" y="0" model="bush"/>
    <object type="ornament" x="5" y="0" model="oak"/>
    <object type="ornament" x="6" y="0" model="oak"/>
    <object type="ornament" x="1" y="1" model="oak"/>
    <object type="ornament" x="0" y="2" model="oak"/>
    <object type="ornament" x="1" y="2" model="large_mushroom"/>
    <object type="ornament" x="0" y="3" model="flowers"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="fish" x="6" y="4"/>
    <object type="ornament" x="13" y="4" model="bush"/>
    <object type="fish" x="9" y="5"/>
    <object type="ornament" x="1" y="7" model="bush"/>
    <object type="ornament" x="5" y="7" model="stump"/>
    <object type="hero" x="1" y="5"/>
    <object type="coin" x="4" y="2"/>
    <object type="coin" x="6" y="2"/>
    <object type="coin" x="8" y="2"/>
    <object type="coin" x="4" y="4"/>
    <object type="coin" x="8" y="5"/>
    <object type="coin" x="10" y="6"/>
    <object type="exit" x="11" y="2"/>
    <object type="sign" x="2" y="5" text="Good morning, Pip! Follow the path and gather every coin."/>
    <object type="sign" x="11" y="5" text="The golden gate opens once you have all the coins. The way out is just beyond."/>
  </objects>
  <solution rules="1">u3ruu4r4d3r4u</solution>
</level>
