<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Night Post" author="The Tumblewick authors" theme="castle" backdrop="city" music="happy" notes="Action: the robot has eight gates to pass and there are four heroes, so each holds one gate and then runs to a second button while the robot is passing the others." key_piece="warp_gate">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="W" type="warp_gate" makes="robot"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="1" type="color_gate" color="red"/>
    <key symbol="2" type="color_gate" color="yellow"/>
    <key symbol="~" type="water"/>
    <key symbol="a" type="floor_button" shape="round" color="red"/>
    <key symbol=":" type="floor" style="b"/>
    <key symbol="b" type="floor_button" shape="round" color="yellow"/>
    <key symbol="3" type="color_gate" color="green"/>
    <key symbol="g" type="floor_button" shape="round" color="blue"/>
    <key symbol="h" type="floor_button" shape="round" color="magenta"/>
    <key symbol="8" type="color_gate" color="black"/>
    <key symbol="k" type="floor_button" shape="round" color="black"/>
    <key symbol="j" type="floor_button" shape="round" color="white"/>
    <key symbol="e" type="floor_button" shape="round" color="cyan"/>
    <key symbol="d" type="floor_button" shape="round" color="green"/>
    <key symbol="4" type="color_gate" color="cyan"/>
    <key symbol="7" type="color_gate" color="white"/>
    <key symbol="6" type="color_gate" color="magenta"/>
    <key symbol="5" type="color_gate" color="blue"/>
    <row> .    .    .  .</row>
    <row> W,,,,1,,,,2,,,</row>
    <row>  ~~~~~~~~~~~~,.</row>
    <row> ,~~a:..~.::b~3</row>
    <row>.,~~.::g~h:.~~,</row>
    <row> 8~~~~~~:~~~~~,</row>
    <row> ,~~:::k~j:~~~,.</row>
    <row> ,~~e~..~.::d~4</row>
    <row> ,~~~~~~~~~~~~,</row>
    <row> ,,7,,,,6,,5,,,</row>
  </tiles>
  <objects>
    <object type="hero" x="5" y="3"/>
    <object type="hero" x="11" y="3" who="moss"/>
    <object type="hero" x="5" y="6" who="bram"/>
    <object type="hero" x="10" y="7" who="juno"/>
    <object type="ornament" x="1" y="0" model="streetlamp"/>
    <object type="ornament" x="6" y="0" model="streetlamp"/>
    <object type="ornament" x="11" y="0" model="streetlamp"/>
    <object type="ornament" x="14" y="0" model="pine"/>
    <object type="ornament" x="15" y="2" model="streetlamp"/>
    <object type="ornament" x="6" y="3" model="bush"/>
    <object type="ornament" x="7" y="3" model="pine"/>
    <object type="ornament" x="9" y="3" model="pine"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="ornament" x="4" y="4" model="topiary"/>
    <object type="ornament" x="11" y="4" model="topiary"/>
    <object type="fish" x="3" y="5"/>
    <object type="exit" x="8" y="5"/>
    <object type="fish" x="12" y="5"/>
    <object type="ornament" x="15" y="6" model="streetlamp"/>
    <object type="ornament" x="6" y="7" model="topiary"/>
    <object type="ornament" x="7" y="7" model="topiary"/>
    <object type="ornament" x="9" y="7" model="topiary"/>
    <object type="pressure_plate" id="post" x="1" y="3" color="green" sound="chime.ogg"/>
    <object type="vanishing_platform" id="step1" x="8" y="4" trigger_controlled="true" visible="false" surface="wood"/>
    <object type="link" source="post" event="activate" action="show" target="step1" delay="0"/>
    <object type="vanishing_platform" id="step2" x="8" y="6" trigger_controlled="true" visible="false" surface="wood"/>
    <object type="link" source="post" event="activate" action="show" target="step2" delay="250"/>
    <object type="sign" x="5" y="3" text="See the robot all the way round to its plate, and it will put out the jetties. If it drowns, another comes."/>
  </objects>
  <solution rules="1">s14trs14trrs14tlds14tl88trdrrs14tlldls14tlluls14tu3r193tru44trd44tld44tlu</solution>
</level>
