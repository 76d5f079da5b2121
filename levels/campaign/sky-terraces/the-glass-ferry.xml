<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Glass Ferry" author="The Tumblewick authors" theme="aztec" backdrop="stars" music="puzzly" notes="Action: the ferry passes under three walls, so jump off, race round each and board it again before its tail goes by. For the bonus, drop on to its very front and run back against it for the coin." key_piece="timer_trigger">
  <tiles>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="d" type="floor" style="c" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="b" type="floor" style="b" z="1"/>
    <key symbol="#" type="wall"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="~" type="water"/>
    <row> 1%1  %.%%.1</row>
    <row> %d%   ,,,,.</row>
    <row> dbd   ,#,.</row>
    <row> .S,    #     1</row>
    <row> ...         bb1</row>
    <row>           : =b=</row>
    <row>  ..        #=S=</row>
    <row> .,,         ,,.</row>
    <row>.,,,    #     .</row>
    <row> ...   ,,,</row>
    <row>  ~~   ...</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="8" who="bram"/>
    <object type="exit" x="2" y="1"/>
    <object type="bonus_coin" x="11" y="5"/>
    <object type="vanishing_platform" id="pane1" x="4" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane2" x="5" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane3" x="6" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane4" x="7" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane6" x="9" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane7" x="10" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane8" x="11" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane9" x="12" y="8" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane10" x="12" y="7" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane12" x="12" y="5" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane13" x="12" y="4" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane14" x="12" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane15" x="11" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane16" x="10" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane17" x="9" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane19" x="7" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane20" x="6" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane21" x="5" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="vanishing_platform" id="pane22" x="4" y="3" trigger_controlled="true" visible="false" minz="0"/>
    <object type="timer_trigger" id="beat" delay_ms="300" interval_ms="550">
      <on_activate>{
increment: stop
if [stop.current] == 1 {
show: pane1
} elseif [stop.current] == 2 {
show: pane2
} elseif [stop.current] == 3 {
show: pane3
} elseif [stop.current] == 4 {
show: pane4
} elseif [stop.current] == 5 {
hide: pane1
} elseif [stop.current] == 6 {
show: pane6
hide: pane2
} elseif [stop.current] == 7 {
show: pane7
hide: pane3
} elseif [stop.current] == 8 {
show: pane8
hide: pane4
} elseif [stop.current] == 9 {
show: pane9
} elseif [stop.current] == 10 {
show: pane10
hide: pane6
} elseif [stop.current] == 11 {
hide: pane7
} elseif [stop.current] == 12 {
show: pane12
hide: pane8
} elseif [stop.current] == 13 {
show: pane13
hide: pane9
} elseif [stop.current] == 14 {
show: pane14
hide: pane10
} elseif [stop.current] == 15 {
show: pane15
} elseif [stop.current] == 16 {
show: pane16
hide: pane12
} elseif [stop.current] == 17 {
show: pane17
hide: pane13
} elseif [stop.current] == 18 {
hide: pane14
} elseif [stop.current] == 19 {
show: pane19
hide: pane15
} elseif [stop.current] == 20 {
show: pane20
hide: pane16
} elseif [stop.current] == 21 {
show: pane21
hide: pane17
} elseif [stop.current] == 22 {
show: pane22
} elseif [stop.current] == 23 {
hide: pane19
} elseif [stop.current] == 24 {
hide: pane20
} elseif [stop.current] == 25 {
hide: pane21
} elseif [stop.current] == 26 {
hide: pane22
stop_timer: beat
}
}</on_activate>
    </object>
    <object type="counter_trigger" id="stop" required_count="99" count_sound="none.ogg"/>
    <object type="button" id="call" x="3" y="8" color="cyan">
      <on_activate>{
hide: pane1
hide: pane2
hide: pane3
hide: pane4
hide: pane6
hide: pane7
hide: pane8
hide: pane9
hide: pane10
hide: pane12
hide: pane13
hide: pane14
hide: pane15
hide: pane16
hide: pane17
hide: pane19
hide: pane20
hide: pane21
hide: pane22
reset: stop
lock: door
start_timer: beat
}</on_activate>
    </object>
    <object type="button" x="10" y="1" on_activate="if:[door.locked]:unlock:door&amp;toggle:door" color="red"/>
    <object type="door" id="door" x="8" y="1" locked="true" color="red"/>
    <object type="sign" x="1" y="8" text="Use the button to call the glass ferry, and keep up with it. It slips under the walls, but you cannot."/>
    <object type="sign" x="2" y="8" text="If the ferry leaves without you, a whirling pad takes you back to the dock."/>
    <object type="travelpoint" x="8" y="10" dest_x="2" dest_y="7" dest_text="Back to the dock."/>
    <object type="travelpoint" x="14" y="8" dest_x="2" dest_y="7" dest_text="Back to the dock."/>
    <object type="travelpoint" x="10" y="0" dest_x="2" dest_y="7" dest_text="Back to the dock."/>
    <object type="travelpoint" x="7" y="0" dest_x="2" dest_y="7" dest_text="Back to the dock."/>
    <object type="ornament" x="2" y="6" model="palm"/>
    <object type="ornament" x="14" y="3" model="palm"/>
    <object type="ornament" x="11" y="0" model="palm"/>
    <object type="ornament" x="1" y="2" model="statue"/>
    <object type="ornament" x="3" y="2" model="statue"/>
    <object type="ornament" x="1" y="0" model="pillar"/>
    <object type="ornament" x="3" y="0" model="pillar"/>
    <object type="ornament" x="1" y="4" model="fern"/>
    <object type="ornament" x="7" y="10" model="fern"/>
    <object type="ornament" x="9" y="10" model="fern"/>
    <object type="ornament" x="10" y="2" model="jars"/>
    <object type="ornament" x="15" y="7" model="jars"/>
    <object type="ornament" x="11" y="1" model="rocks"/>
    <object type="ornament" x="15" y="4" model="small_pyramid"/>
    <object type="ornament" x="3" y="6" model="broken_pillar"/>
    <object type="fish" x="13" y="5"/>
    <object type="fish" x="2" y="10"/>
  </objects>
  <solution rules="1">rre14trr63tr53tr53trdrru68tr58tr53tr53turr3ull53tu53tl53tl53tluure14t3ldd5luu</solution>
  <solution rules="1" perfect="true">rre14trr63tr53tr53trdrru68tr58tr53tr53turr3ulldlruull53tluure14t3ldd5luu</solution>
</level>
