<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Sir Kettle" author="The Tumblewick authors" theme="castle" backdrop="sky" music="nostalgic" on_start="speak:Sir Kettle: Your little pokes will not so much as dent me." notes="Armour blunts every small hit. Rust it off first.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <row>  .........</row>
    <row> .,,,,,,,,,.</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>  .........</row>
  </tiles>
  <objects>
    <object type="card_table" id="table" x="3" y="2" computer_teams="Sir Kettle" color="#2c4f96">
      <card_template name="Creature" kind="Creature" when="each_turn"/>
      <card_template name="Spell" kind="Spell"/>
      <deck id="your_deck" table="traveller.csv" refill_from="your_discards"/>
      <deck id="your_discards" face_up="true"/>
      <deck id="their_deck" table="sir-kettle.csv" refill_from="their_discards" back_color="#6a7488"/>
      <deck id="their_discards" face_up="true"/>
      <hand id="you" team="Bram" deck="your_deck" discard_pile="your_discards" start_with="4" draw_each_turn="1" limit="8" health="20" portrait="bram" mana_growth="1" hidden="true"/>
      <hand id="them" team="Sir Kettle" deck="their_deck" discard_pile="their_discards" start_with="4" draw_each_turn="1" limit="8" health="20" armor="1" portrait="sir_kettle" mana_growth="1" hidden="true"/>
      <play_zone id="your_row" from="you" limit="6" discard_pile="your_discards" discard_after="0.8" label="Play your cards here"/>
      <play_zone id="their_row" from="them" limit="6" discard_pile="their_discards" discard_after="1.2"/>
    </object>
    <object type="ornament" x="1" y="1" model="bush"/>
    <object type="ornament" x="3" y="0" model="pine"/>
    <object type="ornament" x="5" y="0" model="streetlamp"/>
    <object type="ornament" x="7" y="0" model="pine"/>
    <object type="ornament" x="9" y="0" model="topiary"/>
    <object type="ornament" x="11" y="1" model="pine"/>
    <object type="ornament" x="0" y="3" model="streetlamp"/>
    <object type="ornament" x="12" y="3" model="pine"/>
    <object type="ornament" x="1" y="5" model="topiary"/>
    <object type="ornament" x="11" y="5" model="topiary"/>
    <object type="ornament" x="0" y="6" model="topiary"/>
    <object type="ornament" x="12" y="6" model="topiary"/>
  </objects>
  <solution rules="1" seed="1">{table play 4 0 1}{table end_turn}{table play 0 0}{table end_turn}{table play 1 0}{table end_turn}{table play 4 0 3}{table play 3 0}{table end_turn}{table play 0 0}{table play 4 0}{table end_turn}{table play 5 0}{table play 0 0}{table end_turn}{table play 0 0}{table play 4 0}{table play 0 0}{table end_turn}{table play 2 0 1}</solution>
</level>
