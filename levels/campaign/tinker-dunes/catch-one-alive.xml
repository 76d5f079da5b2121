<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Catch One Alive" author="The Tumblewick authors" theme="sand" backdrop="stars" music="puzzly" notes="Both warp gates rest while any robot lives, so the lane is safe only once a robot is caught in a loop in the yard, and that robot must be let go again to set off the keg." key_piece="steel_box 2,6 3,8">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="W" type="warp_gate" makes="robot"/>
    <key symbol=":" type="floor" style="c"/>
    <row> .H.  +++++.;;.</row>
    <row> #.#.++++++#;;#</row>
    <row> #.#########;;#</row>
    <row>~~::::::::::::W</row>
    <row>~~#,########</row>
    <row>~........~...</row>
    <row>~..~;;;;~...</row>
    <row>~...;;;;..,W</row>
    <row>~...;;;;....~</row>
    <row>~..........~~~</row>
    <row> ~~~~~~~~~~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="7" who="juno"/>
    <object type="ornament" x="1" y="0" model="streetlamp"/>
    <object type="ornament" x="3" y="0" model="streetlamp"/>
    <object type="ornament" x="6" y="0" model="palm"/>
    <object type="ornament" x="8" y="0" model="small_pyramid"/>
    <object type="ornament" x="10" y="0" model="palm"/>
    <object type="ornament" x="11" y="0" model="pillar"/>
    <object type="ornament" x="14" y="0" model="palm"/>
    <object type="exit" x="2" y="1"/>
    <object type="ornament" x="4" y="1" model="palm"/>
    <object type="ornament" x="6" y="1" model="palm"/>
    <object type="ornament" x="9" y="1" model="small_pyramid"/>
    <object type="keg" x="12" y="1"/>
    <object type="steel_box" x="2" y="2"/>
    <object type="fish" x="1" y="4"/>
    <object type="ornament" x="11" y="5" model="rocks"/>
    <object type="ornament" x="12" y="5" model="palm"/>
    <object type="steel_box" x="2" y="6"/>
    <object type="ornament" x="11" y="6" model="cactus"/>
    <object type="ornament" x="6" y="7" model="jars"/>
    <object type="steel_box" x="3" y="8"/>
    <object type="ornament" x="4" y="8" model="broken_pillar"/>
    <object type="ornament" x="8" y="8" model="broken_pillar"/>
    <object type="ornament" x="11" y="8" model="cactus"/>
    <object type="ornament" x="5" y="9" model="cactus"/>
    <object type="ornament" x="7" y="9" model="cactus"/>
    <object type="fish" x="12" y="9"/>
    <object type="sign" x="1" y="7" text="These two warp gates work together. Neither sends a robot while one is still running anywhere."/>
  </objects>
  <solution rules="1">ulu5r4l4drulurrurr103trddlluurulrrlldldlluuruu10r3ulddrd10lddrlu258tuluu</solution>
</level>
