<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Temple Chimes" author="The Tumblewick authors" theme="jade" backdrop="sky" music="puzzly" notes="A strip that a box holds down cannot ring, so mute the two in the middle to get from red to blue, then free them to play their own notes. For the bonus, the boxes must ring notes too, so that the strips are muted again for the last two." key_piece="wood_box 11,4">
  <tiles>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="d" type="floor" style="c" z="1"/>
    <key symbol="b" type="floor" style="d" z="1"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <row> 1%%%%%dd%%%1</row>
    <row> 1bbbbbbbbbd%1</row>
    <row> 1b==========1</row>
    <row> .S        ...</row>
    <row>..,:.:.:.:,,,..</row>
    <row>..,:.:.:.:,,,,,</row>
    <row> .,:.:.:.:,,,..</row>
    <row>  .        ..</row>
  </tiles>
  <objects>
    <object type="hero" x="14" y="5" who="bram"/>
    <object type="exit" x="8" y="0"/>
    <object type="bonus_coin" x="11" y="1"/>
    <object type="wood_box" x="11" y="4"/>
    <object type="wood_box" x="11" y="5"/>
    <object type="pressure_plate" id="blue" minx="3" maxx="3" miny="4" maxy="6" color="blue" sound="chime.ogg">
      <on_activate>{
sequence_input: tune, blue
sequence_input: encore, blue
send: note
}</on_activate>
    </object>
    <object type="pressure_plate" id="green" minx="5" maxx="5" miny="4" maxy="6" color="green" sound="chime.ogg">
      <on_activate>{
sequence_input: tune, green
sequence_input: encore, green
send: note
}</on_activate>
    </object>
    <object type="pressure_plate" id="yellow" minx="7" maxx="7" miny="4" maxy="6" color="yellow" sound="chime.ogg">
      <on_activate>{
sequence_input: tune, yellow
sequence_input: encore, yellow
send: note
}</on_activate>
    </object>
    <object type="pressure_plate" id="red" minx="9" maxx="9" miny="4" maxy="6" color="red" sound="chime.ogg">
      <on_activate>{
sequence_input: tune, red
sequence_input: encore, red
// A red note always begins the tune afresh.
if [tune.current_step] == 0 &amp;&amp; ![tune.activated] {
sequence_input: tune, red
}
if [encore.current_step] == 0 &amp;&amp; ![encore.activated] {
sequence_input: encore, red
}
send: note
}</on_activate>
    </object>
    <object type="door" id="door1" x="3" y="1" locked="true" color="red"/>
    <object type="door" id="door2" x="4" y="1" locked="true" color="blue"/>
    <object type="door" id="door3" x="5" y="1" locked="true" color="yellow"/>
    <object type="door" id="door4" x="6" y="1" locked="true" color="green"/>
    <object type="door" id="door5" x="9" y="1" locked="true" color="red"/>
    <object type="door" id="door6" x="10" y="1" locked="true" color="blue"/>
    <object type="listener" id="doorman" message="note">
      <on_message>{
if ![tune.activated] &amp;&amp; [tune.current_step] &lt; 1 {
if [door1.unlocked] {
lock: door1
}
} elseif [door1.locked] {
unlock: door1
toggle: door1
}
if ![tune.activated] &amp;&amp; [tune.current_step] &lt; 2 {
if [door2.unlocked] {
lock: door2
}
} elseif [door2.locked] {
unlock: door2
toggle: door2
}
if ![tune.activated] &amp;&amp; [tune.current_step] &lt; 3 {
if [door3.unlocked] {
lock: door3
}
} elseif [door3.locked] {
unlock: door3
toggle: door3
}
if ![tune.activated] &amp;&amp; [tune.current_step] &lt; 4 {
if [door4.unlocked] {
lock: door4
}
} elseif [door4.locked] {
unlock: door4
toggle: door4
}
if ![encore.activated] &amp;&amp; [encore.current_step] &lt; 5 {
if [door5.unlocked] {
lock: door5
}
} elseif [door5.locked] {
unlock: door5
toggle: door5
}
if ![encore.activated] &amp;&amp; [encore.current_step] &lt; 6 {
if [door6.unlocked] {
lock: door6
}
} elseif [door6.locked] {
unlock: door6
toggle: door6
}
}</on_message>
    </object>
    <object type="sequence_trigger" id="tune" sequence="red,blue,yellow,green" on_activate="speak:The tune is played, and its four doors stay open." single_use="true"/>
    <object type="sequence_trigger" id="encore" sequence="red,blue,yellow,green,red,blue" single_use="true" progress_sound="none.ogg" fail_sound="none.ogg"/>
    <object type="sign" x="13" y="5" text="Each strip rings one note as it goes down. Play the colours of the doors in order, with no wrong note between."/>
    <object type="sign" x="12" y="5" text="Four notes reach the exit, and six in a row reach the bonus coin."/>
    <object type="display" text="Red, blue, yellow, green"/>
    <object type="display" text="Notes in a row: [encore.current_step]"/>
    <object type="ornament" x="1" y="0" model="palm"/>
    <object type="ornament" x="13" y="1" model="bamboo"/>
    <object type="ornament" x="0" y="4" model="palm"/>
    <object type="ornament" x="7" y="0" model="statue"/>
    <object type="ornament" x="1" y="1" model="fern"/>
    <object type="ornament" x="13" y="2" model="fern"/>
    <object type="ornament" x="14" y="6" model="bush"/>
    <object type="ornament" x="2" y="7" model="stone_lantern"/>
    <object type="ornament" x="0" y="5" model="stone_lantern"/>
    <object type="ornament" x="12" y="0" model="pillar"/>
    <object type="ornament" x="1" y="2" model="pillar"/>
    <object type="ornament" x="14" y="4" model="broken_pillar"/>
    <object type="ornament" x="13" y="3" model="rocks"/>
    <object type="fish" x="5" y="2"/>
    <object type="fish" x="10" y="2"/>
  </objects>
  <solution rules="1">8l6ru4lr3ldllurr4l3u6ru</solution>
  <solution rules="1" perfect="true">8l6ru4lrlldd3lul3rdrruull3r7l3u9r3lu</solution>
</level>
