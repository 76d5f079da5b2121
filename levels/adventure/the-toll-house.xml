<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Toll House" author="The Tumblewick authors" theme="jade" backdrop="forest" music="nostalgic" notes="Beating the Toad quickly leaves you on the wrong bank. Spend turns on the key and the planks, and spare him until his own Rockslide frees the second box." key_piece="wood_box 11,5; wood_box 9,8; vanishing_platform">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="%" type="blocked_floor"/>
    <row> ........... ~~~</row>
    <row>..,,,,,,,....~~~...</row>
    <row>..,,,,,,,....~~~%%%</row>
    <row>..,,,,,,,####~~~%%%</row>
    <row>..,,,,,,,#,,#~~~%%%</row>
    <row>.:::::::.#,,#~~~#:.</row>
    <row>.::::::::::::~~~::.</row>
    <row>.:::..:::::.#~~~#..</row>
    <row>..:....#,,#.~~~~~..</row>
    <row> ... ..#,,#~~~~~</row>
    <row>       ####~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="8"/>
    <object type="card_table" id="table" x="2" y="1" teams="Pip, Toad" computer_teams="Toad" seed="1" on_lose="lose">
      <on_win>{
unlock: toll
toggle: toll
if [pillar.present] {
  speak: The toll gate is open, but one box is still behind the pillar. You won too soon.
} elseif [shed.locked] || ![planks.visible] {
  speak: The toll gate is open, but the cards are put away, and one that you need is among them.
} else {
  speak: Toll Toad: No charge. Mind the river.
}
}</on_win>
      <card_template name="Creature" kind="Creature" when="each_turn"/>
      <card_template name="Spell" kind="Spell"/>
      <deck id="your_deck" table="pip.csv" shuffle_on_start="false"/>
      <deck id="toads_deck" table="toll-toad.csv" shuffle_on_start="false"/>
      <deck id="discards" face_up="true"/>
      <hand id="you" team="Pip" deck="your_deck" start_with="4" draw_each_turn="1" health="10" portrait="pip" mana_growth="1"/>
      <hand id="toad" team="Toad" deck="toads_deck" start_with="5" health="12" hero_name="Toll Toad" portrait="toll_toad" mana_growth="1"/>
      <play_zone id="your_row" from="you" limit="6" discard_after="0.8" label="Play your cards here"/>
      <play_zone id="toads_row" from="toad" limit="6" discard_after="1.2"/>
    </object>
    <object type="door" id="shed" x="10" y="5" locked="true" color="yellow"/>
    <object type="wood_box" x="11" y="5"/>
    <object type="ornament" id="pillar" x="8" y="8" model="broken_pillar"/>
    <object type="wood_box" x="9" y="8"/>
    <object type="vanishing_platform" id="planks" x="14" y="6" trigger_controlled="true" visible="false" surface="wood"/>
    <object type="gate" id="toll" x="16" y="6" locked="true" color="red"/>
    <object type="exit" x="17" y="5"/>
    <object type="house" x="17" y="3" style="2"/>
    <object type="sign" x="2" y="7" text="TOLL: one game of cards, which you must win. Face the table and press Use. Mana that you bring lasts for your first turn."/>
    <object type="sign" x="4" y="6" text="BRIDGE DOWN: two boxes and some planks would mend it. Cards work only while the game lasts, and the Toad's work too."/>
    <object type="fish" x="14" y="2"/>
    <object type="fish" x="13" y="9"/>
    <object type="ornament" x="2" y="0" model="pine"/>
    <object type="ornament" x="4" y="0" model="fern"/>
    <object type="ornament" x="6" y="0" model="rocks"/>
    <object type="ornament" x="8" y="0" model="bush"/>
    <object type="ornament" x="10" y="0" model="pine"/>
    <object type="ornament" x="0" y="1" model="bamboo"/>
    <object type="ornament" x="1" y="1" model="streetlamp"/>
    <object type="ornament" x="9" y="1" model="streetlamp"/>
    <object type="ornament" x="11" y="1" model="bamboo"/>
    <object type="ornament" x="17" y="1" model="bamboo"/>
    <object type="ornament" x="1" y="2" model="fern"/>
    <object type="ornament" x="9" y="2" model="rocks"/>
    <object type="ornament" x="10" y="2" model="fern"/>
    <object type="ornament" x="12" y="2" model="rocks"/>
    <object type="ornament" x="0" y="3" model="bamboo"/>
    <object type="ornament" x="1" y="3" model="rocks"/>
    <object type="ornament" x="1" y="4" model="fern"/>
    <object type="ornament" x="0" y="5" model="bamboo"/>
    <object type="ornament" x="8" y="5" model="streetlamp"/>
    <object type="ornament" x="18" y="5" model="stone_lantern"/>
    <object type="ornament" x="0" y="6" model="bush"/>
    <object type="ornament" x="18" y="6" model="streetlamp"/>
    <object type="ornament" x="0" y="7" model="rocks"/>
    <object type="ornament" x="4" y="7" model="bush"/>
    <object type="ornament" x="5" y="7" model="stone_lantern"/>
    <object type="ornament" x="11" y="7" model="fern"/>
    <object type="ornament" x="17" y="7" model="fern"/>
    <object type="ornament" x="1" y="8" model="fern"/>
    <object type="ornament" x="3" y="8" model="streetlamp"/>
    <object type="ornament" x="5" y="8" model="rocks"/>
    <object type="ornament" x="6" y="8" model="stone_lantern"/>
    <object type="ornament" x="11" y="8" model="reeds"/>
    <object type="ornament" x="18" y="8" model="bamboo"/>
    <object type="ornament" x="2" y="9" model="bush"/>
    <object type="ornament" x="3" y="9" model="bamboo"/>
  </objects>
  <solution rules="1">3ue14t{table play Ember_Moth}14t{table end_turn}14t{table play Thistle_Hog}14t{table end_turn}14t{table play Brass_Key}14t{table play Flick_of_Flame your_row Magpie}14t{table end_turn}14t{table play Plank_Bridge}14t{table play Flick_of_Flame your_row toad}14t{table end_turn}14t{table play Firework your_row toad}14tb14t5rdr3druulu4rlluurdld7ru</solution>
  <solution rules="1" inventory="mana:4" start="2,8">3ue14t{table play Brass_Key}14t{table play Ember_Moth}14t{table play Thistle_Hog}14t{table end_turn}14t{table end_turn}14t{table play Plank_Bridge}14t{table end_turn}14t{table play Flick_of_Flame your_row Magpie}14t{table end_turn}14t{table play Firework your_row toad}14tb14t5rdr3druulu4rlluurdld7ru</solution>
</level>
