<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Change of Plan" author="The Tumblewick authors" theme="sand" backdrop="forest" music="puzzly" notes="Two boxes in the pit steer a robot over the red button, but one of them then bars the only road to the blue one, so it must be blown up with the keg that it won." key_piece="keg">
  <tiles>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="W" type="warp_gate" makes="robot" z="-1"/>
    <key symbol="N" type="color_gate" color="green" z="-1"/>
    <key symbol="_" type="floor" style="c" z="-1"/>
    <key symbol="=" type="water" z="-1"/>
    <key symbol="n" type="floor_button" shape="round" color="green"/>
    <key symbol="2" type="floor_button" color="blue" z="-1"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="1" type="floor_button" color="red" z="-1"/>
    <row>  +++  .. .#HH#</row>
    <row> .,.....,,,R;.#+</row>
    <row> ..,,.,,,.,#;;#+</row>
    <row> WN______=,#RR#</row>
    <row>  =_____=_,,,,n.</row>
    <row>  2_______,.....</row>
    <row>  ________,...GU.</row>
    <row>  ______1_.  .</row>
    <row>  =========</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="1" who="juno"/>
    <object type="ornament" x="2" y="0" model="palm"/>
    <object type="ornament" x="4" y="0" model="cactus"/>
    <object type="ornament" x="7" y="0" model="palm"/>
    <object type="ornament" x="8" y="0" model="pillar"/>
    <object type="ornament" x="10" y="0" model="streetlamp"/>
    <object type="ornament" x="1" y="1" model="palm"/>
    <object type="coin" x="13" y="1"/>
    <object type="ornament" x="15" y="1" model="palm"/>
    <object type="ornament" x="1" y="2" model="pillar"/>
    <object type="ornament" x="2" y="2" model="rocks"/>
    <object type="wood_box" x="5" y="2"/>
    <object type="ornament" x="9" y="2" model="small_pyramid"/>
    <object type="keg" x="12" y="2"/>
    <object type="wood_box" x="13" y="2"/>
    <object type="ornament" x="15" y="2" model="cactus"/>
    <object type="ornament" x="3" y="4" model="broken_pillar"/>
    <object type="ornament" x="4" y="4" model="broken_pillar"/>
    <object type="ornament" x="9" y="4" model="jars"/>
    <object type="ornament" x="15" y="4" model="streetlamp"/>
    <object type="wood_box" x="11" y="5"/>
    <object type="ornament" x="15" y="5" model="cactus"/>
    <object type="ornament" x="2" y="6" model="broken_pillar"/>
    <object type="exit" x="16" y="6"/>
    <object type="ornament" x="3" y="7" model="broken_pillar"/>
    <object type="ornament" x="4" y="7" model="broken_pillar"/>
    <object type="ornament" x="5" y="7" model="jars"/>
    <object type="ornament" x="10" y="7" model="cactus"/>
    <object type="ornament" x="13" y="7" model="broken_pillar"/>
    <object type="fish" x="4" y="8"/>
    <object type="sign" x="4" y="1" text="The green button calls a robot, once the last one is gone. Mind what you drop, for nothing comes out of the pit."/>
  </objects>
  <solution rules="1">rdrurdu4r3drrdllu4r4l3u128trr4drd3luu4r4l3u3r4drd4luu4rdd343trr</solution>
</level>
