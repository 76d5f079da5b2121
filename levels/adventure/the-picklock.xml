<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Picklock" author="The Tumblewick authors" theme="castle" backdrop="water" music="breezy" on_start="toggle:bar_0,toggle:bar_5" notes="No layout of the gems lowers all seven bars, so push the box into the lock and go on playing from inside, spending the gems that let you in." key_piece="match_board; wood_box">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <row>  ...........</row>
    <row> ..#########..</row>
    <row>...#,,,,,,,#...</row>
    <row>...#,,,,,,,#....</row>
    <row>...#,,,,,,,#....</row>
    <row>.:::,,,,,,,#:::.</row>
    <row>.::::::::::::::.</row>
    <row>.::#~~~~~~~#:..~</row>
    <row>.::~~~~~~~~~~~~~</row>
    <row>.::.~~~~~~~.:.~~</row>
    <row> ...~~~  ~~.:..</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="9"/>
    <object type="match_board" id="pins" x="4" y="2" gems="0-3" deal="false" refill="false" shuffle_when_stuck="false">
      <on_settled>{
if [pins.gem_0_3] != 2 {
  lock: bar_0
} elseif [bar_0.locked] {
  unlock: bar_0
  toggle: bar_0
}
if [pins.gem_1_3] != 1 {
  lock: bar_1
} elseif [bar_1.locked] {
  unlock: bar_1
  toggle: bar_1
}
if [pins.gem_2_3] != 0 {
  lock: bar_2
} elseif [bar_2.locked] {
  unlock: bar_2
  toggle: bar_2
}
if [pins.gem_3_3] != 3 {
  lock: bar_3
} elseif [bar_3.locked] {
  unlock: bar_3
  toggle: bar_3
}
if [pins.gem_4_3] != 2 {
  lock: bar_4
} elseif [bar_4.locked] {
  unlock: bar_4
  toggle: bar_4
}
if [pins.gem_5_3] != 1 {
  lock: bar_5
} elseif [bar_5.locked] {
  unlock: bar_5
  toggle: bar_5
}
if [pins.gem_6_3] != 3 {
  lock: bar_6
} elseif [bar_6.locked] {
  unlock: bar_6
  toggle: bar_6
}
}</on_settled>
      <row>1123030</row>
      <row>1303101</row>
      <row>0310323</row>
      <row>2032012</row>
    </object>
    <object type="gate" id="bar_0" x="4" y="6" color="green"/>
    <object type="gate" id="bar_1" x="5" y="6" locked="true" color="yellow"/>
    <object type="gate" id="bar_2" x="6" y="6" locked="true" color="red"/>
    <object type="gate" id="bar_3" x="7" y="6" locked="true" color="blue"/>
    <object type="gate" id="bar_4" x="8" y="6" locked="true" color="green"/>
    <object type="gate" id="bar_5" x="9" y="6" color="yellow"/>
    <object type="gate" id="bar_6" x="10" y="6" locked="true" color="blue"/>
    <object type="wood_box" x="2" y="7"/>
    <object type="sign" x="1" y="8" text="Each bar is down while the gem beside it is of its colour. No new gems come, and no bar rises under you or a box."/>
    <object type="sign" x="1" y="5" text="The moat beyond the gate needs a wooden box. Face the gems from anywhere and press Use."/>
    <object type="travelpoint" x="12" y="10" dest_x="15" dest_y="12" dest_map="the-mana-mill.xml" dest_text="Out of town and up the mill stream."/>
    <object type="fish" x="6" y="8"/>
    <object type="fish" x="10" y="9"/>
    <object type="ornament" x="3" y="0" model="pine"/>
    <object type="ornament" x="5" y="0" model="bush"/>
    <object type="ornament" x="7" y="0" model="statue"/>
    <object type="ornament" x="9" y="0" model="topiary"/>
    <object type="ornament" x="11" y="0" model="pine"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="13" y="1" model="pine"/>
    <object type="ornament" x="1" y="2" model="topiary"/>
    <object type="ornament" x="12" y="2" model="bush"/>
    <object type="ornament" x="13" y="2" model="bush"/>
    <object type="ornament" x="0" y="3" model="pine"/>
    <object type="ornament" x="1" y="3" model="rocks"/>
    <object type="ornament" x="2" y="3" model="oak"/>
    <object type="ornament" x="12" y="3" model="topiary"/>
    <object type="ornament" x="13" y="3" model="fountain"/>
    <object type="ornament" x="15" y="3" model="pine"/>
    <object type="ornament" x="1" y="4" model="topiary"/>
    <object type="ornament" x="2" y="4" model="bush"/>
    <object type="ornament" x="12" y="4" model="rocks"/>
    <object type="ornament" x="13" y="4" model="topiary"/>
    <object type="ornament" x="14" y="4" model="topiary"/>
    <object type="ornament" x="0" y="5" model="bush"/>
    <object type="ornament" x="15" y="5" model="bush"/>
    <object type="ornament" x="0" y="6" model="streetlamp"/>
    <object type="ornament" x="15" y="6" model="streetlamp"/>
    <object type="ornament" x="0" y="7" model="topiary"/>
    <object type="ornament" x="13" y="7" model="topiary"/>
    <object type="ornament" x="14" y="7" model="bush"/>
    <object type="ornament" x="0" y="8" model="bush"/>
    <object type="ornament" x="0" y="9" model="topiary"/>
    <object type="ornament" x="3" y="9" model="streetlamp"/>
    <object type="ornament" x="11" y="9" model="bush"/>
    <object type="ornament" x="13" y="9" model="topiary"/>
    <object type="ornament" x="1" y="10" model="rocks"/>
    <object type="ornament" x="2" y="10" model="bush"/>
    <object type="ornament" x="11" y="10" model="topiary"/>
    <object type="ornament" x="13" y="10" model="streetlamp"/>
  </objects>
  <solution rules="1">urulurrur14te14t{pins swap 1 3 2 3}14tb14td53trru14te14t{pins swap 5 0 5 1}{pins swap 4 1 4 2}{pins swap 3 2 3 3}{pins swap 3 3 4 3}14tb54t3ru14te14t{pins swap 5 2 5 3}14tb54t4rurrdlul5d</solution>
  <solution rules="1" start="1,9">urulurrur14te14t{pins swap 1 3 2 3}14tb14td53trru14te14t{pins swap 5 0 5 1}{pins swap 4 1 4 2}{pins swap 3 2 3 3}{pins swap 3 3 4 3}14tb54t3ru14te14t{pins swap 5 2 5 3}14tb54t4rurrdlul5d</solution>
</level>
