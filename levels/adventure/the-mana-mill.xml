<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Mana Mill" author="The Tumblewick authors" theme="garden" backdrop="forest" music="happy" notes="The long piece fits the gap, but two rows pay too little for the bridge. Stand it aside, build a third row over the first two, and clear three at once, twice." key_piece="falling_board">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="%" type="blocked_floor"/>
    <row>     ~~  .......</row>
    <row>    ~~~.########.</row>
    <row>  ..~~~.#,,,,,,#..</row>
    <row> %%%~~~.#,,,,,,#..</row>
    <row> %%%~~~.#,,,,,,#.</row>
    <row> %%%~~~.#,,,,,,#.</row>
    <row>..:.~~~.#,,,,,,#..</row>
    <row>..:.~~~~#,,,,,,#..</row>
    <row>.::.~~~~#,,,,,,#.</row>
    <row>.::.~~~~#,,,,,,#..</row>
    <row>.:::~~~~:::::::...</row>
    <row>....~~~~.:....::.</row>
    <row>    ~~~~..  ...:.</row>
  </tiles>
  <objects>
    <object type="hero" x="15" y="12"/>
    <object type="falling_board" id="mill" x="9" y="2" columns="6" rows="8" pieces="IJLLLOO" seed="885" preview="6" fall_time="1000" lines_per_level="0" on_locked="decrement:supply">
      <on_lines>{
add: ground, [event.value]
decrement: ground
set: inventory.mana = [ground.current]
if [event.value] == 1 {
  speak: One row alone gives no mana.
}
if [inventory.mana] &gt;= 1 {
  show: span_1
}
if [inventory.mana] &gt;= 2 {
  show: span_2
}
if [inventory.mana] &gt;= 3 {
  show: span_3
}
if [inventory.mana] &gt;= 4 {
  show: span_4
}
}</on_lines>
      <on_settled>{
if [inventory.mana] &gt;= 4 {
  disable: mill
  speak: Four mana, and the bridge is whole. They are yours to keep.
} elseif [supply.value] == 0 {
  disable: mill
  speak: That was the last piece, and the bridge is short. Undo, or restart.
}
}</on_settled>
      <row>.#..##</row>
      <row>##.###</row>
      <row>##.###</row>
    </object>
    <object type="counter_trigger" id="ground" required_count="4"/>
    <object type="display" id="supply" text="Pieces left: [supply.value]" value="7"/>
    <object type="vanishing_platform" id="span_1" x="7" y="10" trigger_controlled="true" visible="false"/>
    <object type="vanishing_platform" id="span_2" x="6" y="10" trigger_controlled="true" visible="false"/>
    <object type="vanishing_platform" id="span_3" x="5" y="10" trigger_controlled="true" visible="false"/>
    <object type="vanishing_platform" id="span_4" x="4" y="10" trigger_controlled="true" visible="false"/>
    <object type="sign" x="15" y="11" text="Clear rows together: two give 1 mana, and three give 2. Each mana that you hold lights one span of the bridge."/>
    <object type="sign" x="14" y="11" text="Face the mill and press Use. There are seven pieces, and they wait until you drop them."/>
    <object type="house" x="2" y="4" style="3"/>
    <object type="travelpoint" x="2" y="6" dest_x="2" dest_y="8" dest_map="the-toll-house.xml" dest_text="Past the miller's door and down to the river."/>
    <object type="fish" x="5" y="4"/>
    <object type="fish" x="6" y="8"/>
    <object type="ornament" x="9" y="0" model="pine"/>
    <object type="ornament" x="11" y="0" model="small_mushrooms"/>
    <object type="ornament" x="13" y="0" model="flowers"/>
    <object type="ornament" x="15" y="0" model="pine"/>
    <object type="ornament" x="2" y="2" model="pine"/>
    <object type="ornament" x="7" y="2" model="bush"/>
    <object type="ornament" x="17" y="2" model="pine"/>
    <object type="ornament" x="16" y="3" model="stump"/>
    <object type="ornament" x="16" y="4" model="bush"/>
    <object type="ornament" x="1" y="6" model="flowers"/>
    <object type="ornament" x="3" y="6" model="bush"/>
    <object type="ornament" x="7" y="6" model="small_mushrooms"/>
    <object type="ornament" x="17" y="6" model="oak"/>
    <object type="ornament" x="0" y="7" model="oak"/>
    <object type="ornament" x="3" y="7" model="small_mushrooms"/>
    <object type="ornament" x="16" y="7" model="flowers"/>
    <object type="ornament" x="0" y="8" model="bush"/>
    <object type="ornament" x="3" y="8" model="streetlamp"/>
    <object type="ornament" x="0" y="9" model="stump"/>
    <object type="ornament" x="3" y="9" model="bush"/>
    <object type="ornament" x="16" y="9" model="rocks"/>
    <object type="ornament" x="0" y="10" model="flowers"/>
    <object type="ornament" x="15" y="10" model="streetlamp"/>
    <object type="ornament" x="16" y="10" model="bush"/>
    <object type="ornament" x="17" y="10" model="pine"/>
    <object type="ornament" x="0" y="11" model="pine"/>
    <object type="ornament" x="2" y="11" model="flowers"/>
    <object type="ornament" x="3" y="11" model="reeds"/>
    <object type="ornament" x="8" y="11" model="streetlamp"/>
    <object type="ornament" x="10" y="11" model="bush"/>
    <object type="ornament" x="11" y="11" model="stump"/>
    <object type="ornament" x="13" y="11" model="flowers"/>
    <object type="ornament" x="16" y="11" model="bush"/>
    <object type="ornament" x="9" y="12" model="flowers"/>
    <object type="ornament" x="12" y="12" model="flowers"/>
    <object type="ornament" x="14" y="12" model="rocks"/>
    <object type="ornament" x="16" y="12" model="streetlamp"/>
  </objects>
  <solution rules="1">uluu14te14t{mill rotate}14t{mill left}14t{mill left}14t{mill left}14t{mill drop}14t{mill rotate}14t{mill drop}{mill left}14t{mill drop}14t{mill right}14t{mill drop}14t{mill drop}14t{mill rotate}14t{mill rotate}14t{mill rotate}14t{mill right}14t{mill right}14t{mill right}14t{mill drop}54t12l4u</solution>
  <solution rules="1" start="15,12">uluu14te14t{mill rotate}14t{mill left}14t{mill left}14t{mill left}14t{mill drop}14t{mill rotate}14t{mill drop}{mill left}14t{mill drop}14t{mill right}14t{mill drop}14t{mill drop}14t{mill rotate}14t{mill rotate}14t{mill rotate}14t{mill right}14t{mill right}14t{mill right}14t{mill drop}54t12l4u</solution>
</level>
