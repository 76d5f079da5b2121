<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Over Your Head" author="The Tumblewick authors" theme="jade" backdrop="water" music="puzzly" notes="The shots fly too high for a mirror on the ground, so each mirror must be lifted: one holds the plate while the other goes up to the pier, and then rides up itself. For the bonus, fire along the pier and fetch the coin before a mirror is parked there." key_piece="lift">
  <tiles>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="C" type="cannon" dir="south" rate="1" z="1"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="d" type="floor" style="d" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=">" type="stairs" dir="east"/>
    <key symbol="v" type="stairs" dir="south"/>
    <key symbol="S" type="stairs" dir="north"/>
    <row>  11%C%%11</row>
    <row>  =====1dd1</row>
    <row> ~~.:::&gt;d1=1</row>
    <row> ~~ v:    %%</row>
    <row>    d.ddddd%</row>
    <row>  ..S:..  1</row>
    <row> ~..:::..</row>
    <row> ~.:::::</row>
    <row> ~~</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="6" who="bram"/>
    <object type="wood_box" x="8" y="1"/>
    <object type="exit" x="9" y="1"/>
    <object type="wood_box" x="9" y="4"/>
    <object type="bonus_coin" x="10" y="4"/>
    <object type="reflector" x="6" y="5" slant="forward"/>
    <object type="reflector" x="5" y="6" slant="back"/>
    <object type="sign" x="4" y="7" text="The lift rises while the yellow plate is pressed. Fireballs keep their height, so down here they pass over your head."/>
    <object type="lift" id="lift" x="5" y="4" speed="120" automatic="false" on_arrive="send:check"/>
    <object type="pressure_plate" id="plate" x="6" y="6" on_activate="send:check" on_deactivate="send:check" color="yellow"/>
    <object type="listener" id="winch" message="check">
      <on_message>{
if ([plate.pressed] &amp;&amp; [lift.z] == 0) || (![plate.pressed] &amp;&amp; [lift.z] == 1) {
activate: lift
}
}</on_message>
    </object>
    <object type="ornament" x="9" y="2" model="reeds"/>
    <object type="ornament" x="3" y="5" model="bush"/>
    <object type="ornament" x="7" y="1" model="reeds"/>
    <object type="ornament" x="10" y="1" model="fern"/>
    <object type="ornament" x="10" y="5" model="bush"/>
    <object type="ornament" x="8" y="6" model="fern"/>
    <object type="ornament" x="2" y="7" model="reeds"/>
    <object type="ornament" x="2" y="0" model="bamboo"/>
    <object type="ornament" x="11" y="2" model="bamboo"/>
    <object type="ornament" x="8" y="0" model="statue"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="3" y="0" model="stone_lantern"/>
    <object type="ornament" x="3" y="2" model="rocks"/>
    <object type="ornament" x="2" y="6" model="reeds"/>
    <object type="ornament" x="2" y="5" model="fountain"/>
    <object type="fish" x="1" y="7"/>
    <object type="fish" x="1" y="3"/>
    <object type="fish" x="5" y="1"/>
  </objects>
  <solution rules="1">rdrrurulrdd3lurulu3rddldluurdull3u4rur</solution>
  <solution rules="1" perfect="true">rdruudr123tluluurddldrulu6r3lddlruldl53tuddllurrulu3rddldluurd138tull3u4rur</solution>
</level>
