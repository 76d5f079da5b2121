<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Plank Run" author="The Tumblewick authors" theme="wood" music="breezy" time="40" notes="Action: the planks fall behind you, so each bed of spikes is crossed in one beat with no way back, the last while pushing a box. For the bonus, turn the second box in the middle of the spikes before they spring." key_piece="wood_box">
  <tiles>
    <key symbol="_" type="blocked_floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="D" type="deep_wall"/>
    <key symbol="x" type="spikes" rate="1"/>
    <key symbol="1" type="bridge"/>
    <key symbol="." type="floor"/>
    <key symbol="y" type="spikes" rate="2"/>
    <key symbol="2" type="bridge" crossings="2"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <row>___ H,H   H,H</row>
    <row>___~~~~~D~~~~~~</row>
    <row>___~~~xx1.1yyy~</row>
    <row>,,,1,xx~~2~~Dy~</row>
    <row>,,,~~~~.~.~~yy~</row>
    <row> ~~~~~~~~~~~1~~</row>
    <row>,:,~~~yyy,,,,,,</row>
    <row>::G,,~yyy,,,,,</row>
    <row>::,~~~yyy~,,,,</row>
    <row>   ~~~~~~~</row>
  </tiles>
  <objects>
    <object type="ornament" x="5" y="0" model="streetlamp"/>
    <object type="ornament" x="11" y="0" model="streetlamp"/>
    <object type="house" x="1" y="1" style="1"/>
    <object type="fish" x="4" y="2"/>
    <object type="ornament" x="0" y="4" model="bush"/>
    <object type="fish" x="4" y="5"/>
    <object type="fish" x="11" y="5"/>
    <object type="ornament" x="0" y="6" model="streetlamp"/>
    <object type="ornament" x="2" y="6" model="square_pillar"/>
    <object type="ornament" x="14" y="6" model="streetlamp"/>
    <object type="ornament" x="2" y="8" model="bush"/>
    <object type="hero" x="0" y="3"/>
    <object type="coin" x="6" y="2"/>
    <object type="coin" x="13" y="2"/>
    <object type="coin" x="12" y="4"/>
    <object type="coin" x="4" y="7"/>
    <object type="time_capsule" x="9" y="4" seconds="10"/>
    <object type="time_capsule" x="13" y="6" seconds="10"/>
    <object type="bonus_coin" x="7" y="4"/>
    <object type="wood_box" x="10" y="7"/>
    <object type="wood_box" x="12" y="7"/>
    <object type="exit" x="0" y="7"/>
    <object type="sign" x="1" y="3" text="Planks fall once you step off them. Mind the clock: each hourglass adds time."/>
    <object type="sign" x="4" y="3" text="Spikes peep out, then spring. Run as they sink, and rest on the planks."/>
    <object type="sign" x="12" y="6" text="Spikes break boxes too."/>
  </objects>
  <solution rules="1">4r148trru4r218t3rddl3dll53t10l</solution>
  <solution rules="1" perfect="true">4r148trru3rdudur118t3rddlddlddlurul218tlldl3ud118tdd4rdrru13l</solution>
</level>
