<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Ready, Steady" author="The Tumblewick authors" theme="castle" backdrop="water" music="breezy" notes="At once: each lever opens the door on the other walk, and then both heroes must run from the yellow plates to the green ones in 4.5 seconds, which is time for one run of twelve steps but not for two.">
  <tiles>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="#" type="wall"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="." type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>W#W     W#W  W#W</row>
    <row>#:#...  .#.  .#H#</row>
    <row>......,,,,,,,.#:::</row>
    <row>..,,,,,~~#~~,,,::</row>
    <row>~~~~~~~~~~~~~~#:::</row>
    <row>..,,,,,~~#~~,,,::</row>
    <row>......,,,,,,,.#:::</row>
    <row>.:....  .#.  .##</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="3"/>
    <object type="hero" x="0" y="5" who="moss"/>
    <object type="exit" x="17" y="4"/>
    <object type="lever" x="1" y="1" on_activate="unlock:south_door,toggle:south_door" on_deactivate="lock:south_door" color="red" server_bound="true"/>
    <object type="lever" x="1" y="7" on_activate="unlock:north_door,toggle:north_door" on_deactivate="lock:north_door" color="blue" server_bound="true"/>
    <object type="door" id="north_door" x="9" y="2" locked="true" color="blue"/>
    <object type="door" id="south_door" x="9" y="6" locked="true" color="red"/>
    <object type="pressure_plate" id="north_start" x="2" y="3" color="yellow" server_bound="true"/>
    <object type="pressure_plate" id="south_start" x="2" y="5" color="yellow" server_bound="true"/>
    <object type="pressure_plate" id="north_finish" x="12" y="3" server_bound="true"/>
    <object type="pressure_plate" id="south_finish" x="12" y="5" server_bound="true"/>
    <object type="and_gate" id="start" inputs="north_start,south_start" on_activate="stop_timer:race,speak:Ready, steady..." on_deactivate="start_timer:race,speak:Go!" server_bound="true"/>
    <object type="timer_trigger" id="race" delay_ms="4500" on_activate="speak:Too slow! Back to the yellow plates."/>
    <object type="and_gate" id="finish" inputs="north_finish,south_finish" on_activate="if:[race.running]:stop_timer:race&amp;disable:start&amp;unlock:north_out&amp;toggle:north_out&amp;unlock:south_out&amp;toggle:south_out&amp;speak:Well run!" server_bound="true"/>
    <object type="door" id="north_out" x="14" y="3" locked="true" color="green"/>
    <object type="door" id="south_out" x="14" y="5" locked="true" color="green"/>
    <object type="sign" x="1" y="3" text="Use your lever to open your partner's door. Then stand on both yellow plates, and race together to the green ones."/>
    <object type="sign" x="1" y="5" text="Use your lever to open your partner's door. Then stand on both yellow plates, and race together to the green ones."/>
    <object type="ornament" x="3" y="1" model="streetlamp"/>
    <object type="ornament" x="5" y="1" model="topiary"/>
    <object type="ornament" x="8" y="1" model="bush"/>
    <object type="ornament" x="10" y="1" model="bush"/>
    <object type="ornament" x="13" y="1" model="bush"/>
    <object type="ornament" x="17" y="2" model="statue"/>
    <object type="fish" x="3" y="4"/>
    <object type="fish" x="11" y="4"/>
    <object type="ornament" x="17" y="6" model="statue"/>
    <object type="ornament" x="0" y="7" model="topiary"/>
    <object type="ornament" x="2" y="7" model="topiary"/>
    <object type="ornament" x="3" y="7" model="streetlamp"/>
    <object type="ornament" x="5" y="7" model="bush"/>
    <object type="ornament" x="8" y="7" model="topiary"/>
    <object type="ornament" x="10" y="7" model="topiary"/>
    <object type="ornament" x="13" y="7" model="topiary"/>
  </objects>
  <solution rules="1">[@pip r @moss r]23t 2([@pip u @moss d]23t) [@pip e @moss e]23t 2([@pip d @moss u]23t) [@pip r @moss r]23t 50t 4([@pip r @moss r]23t) [@pip u @moss d]23t 6([@pip r @moss r]23t) [@pip d @moss u]23t 3([@pip r @moss r]23t) [@pip r]23t [@pip d]23t @pip r 24t @moss urr</solution>
</level>
