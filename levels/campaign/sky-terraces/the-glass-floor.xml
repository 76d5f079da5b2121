<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Glass Floor" author="The Tumblewick authors" theme="aztec" backdrop="forest" music="nostalgic" notes="Park two boxes on the glass above the islets, then let it go: the box that held it is wanted last. For the bonus, let the glass go early to open the far gate, and then lay it again." key_piece="vanishing_platform">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water" z="-1"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="i" type="floor" style="c" z="-1"/>
    <row> H:::H ~~  H:H</row>
    <row>H##:##~~~~ #:#</row>
    <row>#..:..~~~~.#:#</row>
    <row>...:..~~i~..:..</row>
    <row>......~i~~..:..</row>
    <row>......~~~~....</row>
    <row>......i~~~~..</row>
    <row> ....  ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="2" who="bram"/>
    <object type="exit" x="3" y="0"/>
    <object type="bonus_coin" x="12" y="1"/>
    <object type="wood_box" x="2" y="3"/>
    <object type="wood_box" x="3" y="5"/>
    <object type="wood_box" x="4" y="6"/>
    <object type="sign" x="3" y="3" text="Glass covers the pond while the blue plate is pressed. The green door needs all three sunken plates."/>
    <object type="sign" x="12" y="3" text="This little gate opens for good once any green plate has been pressed."/>
    <object type="pressure_plate" id="holder" x="1" y="5" on_activate="show:glass" on_deactivate="hide:glass" color="blue"/>
    <object type="vanishing_platform" id="glass" minx="6" maxx="9" miny="3" maxy="4" trigger_controlled="true" visible="false" minz="0"/>
    <object type="pressure_plate" id="far" x="8" y="3" color="green" maxz="-1"/>
    <object type="pressure_plate" id="near" x="7" y="4" color="green" maxz="-1"/>
    <object type="pressure_plate" id="bank" x="6" y="6" color="green" maxz="-1"/>
    <object type="and_gate" id="all_three" inputs="far,near,bank" on_activate="unlock:door,toggle:door,speak:The green door swings open." on_deactivate="lock:door"/>
    <object type="or_gate" id="any_one" inputs="far,near,bank" on_activate="if:[wicket.locked]:unlock:wicket&amp;toggle:wicket"/>
    <object type="door" id="door" x="3" y="1" locked="true" color="green"/>
    <object type="gate" id="wicket" x="12" y="2" locked="true" color="green"/>
    <object type="weather" kind="rain"/>
    <object type="source" id="brook" minx="6" maxx="9" miny="0" maxy="7" path="brook.ogg" volume="-8"/>
    <object type="fish" x="8" y="6"/>
    <object type="fish" x="7" y="1"/>
    <object type="ornament" x="14" y="3" model="palm"/>
    <object type="ornament" x="0" y="3" model="palm"/>
    <object type="ornament" x="5" y="3" model="jars"/>
    <object type="ornament" x="13" y="5" model="fern"/>
    <object type="ornament" x="1" y="7" model="fern"/>
    <object type="ornament" x="2" y="0" model="statue"/>
    <object type="ornament" x="4" y="0" model="statue"/>
    <object type="ornament" x="12" y="0" model="statue"/>
    <object type="ornament" x="12" y="6" model="rocks"/>
    <object type="ornament" x="14" y="4" model="rocks"/>
    <object type="ornament" x="10" y="2" model="broken_pillar"/>
    <object type="ornament" x="5" y="2" model="pillar"/>
  </objects>
  <solution rules="1">ldld3rdllu8rdruru3ld4lddldluulu4r5ldld5ruuluuluu</solution>
  <solution rules="1" perfect="true">ldld3rdllu8rdruru3ld4lddlldlululu3rdl3ru4ru3ruudd3ld4ldllu3r5ldld5ruuluuluu</solution>
</level>
