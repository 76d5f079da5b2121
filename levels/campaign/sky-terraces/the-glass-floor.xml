<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Glass Floor" author="The Tumblewick authors" theme="garden">
  <!-- Park two boxes on the glass above the islets, then let it go. The box that held it is wanted last. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water" z="-1"/>
    <key symbol="i" type="floor" style="c" z="-1"/>
    <row> H:::H ~~</row>
    <row>H##:##~~~~</row>
    <row>#..:..~~~~...</row>
    <row>...:..~~i~....</row>
    <row>......~i~~....</row>
    <row>......~~~~....</row>
    <row>......i~~~~..</row>
    <row> ....  ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="2"/>
    <object type="wood_box" x="2" y="3"/>
    <object type="wood_box" x="3" y="5"/>
    <object type="wood_box" x="4" y="6"/>
    <object type="sign" x="3" y="3" text="The three sunken green plates open the door. Glass covers the pond while the blue plate is pressed."/>
    <object type="pressure_plate" id="holder" x="1" y="5" on_activate="show:glass" on_deactivate="hide:glass" color="blue"/>
    <object type="vanishing_platform" id="glass" minx="6" maxx="9" miny="3" maxy="4" trigger_controlled="true" visible="false" minz="0"/>
    <object type="pressure_plate" id="far" x="8" y="3" color="green" maxz="-1"/>
    <object type="pressure_plate" id="near" x="7" y="4" color="green" maxz="-1"/>
    <object type="pressure_plate" id="bank" x="6" y="6" color="green" maxz="-1"/>
    <object type="and_gate" id="all_three" x="5" y="1" inputs="far,near,bank" on_activate="unlock:door,toggle:door,speak:The green door swings open." on_deactivate="lock:door"/>
    <object type="door" id="door" x="3" y="1" locked="true" color="green"/>
    <object type="exit" x="3" y="0"/>
    <object type="bonus_coin" x="11" y="6"/>
    <object type="source" id="brook" minx="6" maxx="9" miny="0" maxy="7" path="brook.ogg" volume="-8"/>
    <object type="fish" x="8" y="6"/>
    <object type="fish" x="7" y="1"/>
    <object type="ornament" x="13" y="3" model="oak"/>
    <object type="ornament" x="0" y="3" model="oak"/>
    <object type="ornament" x="5" y="3" model="flowers"/>
    <object type="ornament" x="13" y="5" model="flowers"/>
    <object type="ornament" x="1" y="7" model="flowers"/>
    <object type="ornament" x="2" y="0" model="flowers"/>
    <object type="ornament" x="4" y="0" model="flowers"/>
    <object type="ornament" x="12" y="6" model="small_mushrooms"/>
    <object type="ornament" x="13" y="4" model="small_mushrooms"/>
    <object type="ornament" x="10" y="2" model="pine"/>
    <object type="ornament" x="5" y="2" model="streetlamp"/>
  </objects>
  <solution rules="1">l2dl2d2rulu8rdruru3ld4l2dldl2ulu4r5ldld5r2ul2ul2u</solution>
  <solution rules="1" perfect="true">l2dl2d2rulu8rdrd2uru3ld4l2dldl2ulu4r5ldld5r2ul2ul2u</solution>
</level>
