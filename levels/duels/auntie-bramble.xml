<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Auntie Bramble" author="The Tumblewick authors" theme="spooky" backdrop="forest" music="nostalgic" on_start="speak:Auntie Bramble: Nothing left to play, dear? My magpies are such thieves." notes="Her magpies empty your hand while her worms heal her. Keep drawing, and play what you draw.">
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
    <object type="card_table" id="table" x="3" y="2" computer_teams="Auntie Bramble" color="#5a6a22">
      <card_template name="Creature" kind="Creature" when="each_turn"/>
      <card_template name="Spell" kind="Spell"/>
      <deck id="your_deck" table="traveller.csv" refill_from="your_discards"/>
      <deck id="your_discards" face_up="true"/>
      <deck id="their_deck" table="auntie-bramble.csv" refill_from="their_discards" back_color="#3f7a3a"/>
      <deck id="their_discards" face_up="true"/>
      <hand id="you" team="Moss" deck="your_deck" discard_pile="your_discards" start_with="4" draw_each_turn="1" limit="8" health="20" portrait="moss" mana_growth="1" hidden="true"/>
      <hand id="them" team="Auntie Bramble" deck="their_deck" discard_pile="their_discards" start_with="3" draw_each_turn="1" limit="8" health="20" portrait="auntie_bramble" max_mana="1" mana_growth="1" hidden="true" heal_below="0.75"/>
      <play_zone id="your_row" from="you" limit="6" discard_pile="your_discards" discard_after="0.8" label="Play your cards here"/>
      <play_zone id="their_row" from="them" limit="6" discard_pile="their_discards" discard_after="1.2"/>
    </object>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="3" y="0" model="stump"/>
    <object type="ornament" x="5" y="0" model="dead_tree"/>
    <object type="ornament" x="7" y="0" model="gravestone"/>
    <object type="ornament" x="9" y="0" model="dead_tree"/>
    <object type="ornament" x="11" y="1" model="heather"/>
    <object type="ornament" x="0" y="3" model="dead_tree"/>
    <object type="ornament" x="12" y="3" model="heather"/>
    <object type="ornament" x="1" y="5" model="heather"/>
    <object type="ornament" x="11" y="5" model="heather"/>
    <object type="ornament" x="0" y="6" model="gravestone"/>
    <object type="ornament" x="12" y="6" model="gravestone"/>
  </objects>
  <solution rules="1" seed="1">{table play 4 0 1}104t{table end_turn}{table play 0 0}104t{table end_turn}{table play 1 0}104t{table end_turn}{table play 3 0 4}104t{table play 2 0}104t{table end_turn}{table play 1 0}104t{table end_turn}{table play 0 0}15t{table end_turn}{table play 0 0}15t{table end_turn}{table play 1 0}15t{table play 0 0}104t{table end_turn}{table play 0 0 7}104t{table play 0 0}104t{table end_turn}{table play 0 0}15t{table play 0 0}15t{table end_turn}{table play 1 0 7}104t{table play 0 0}15t{table end_turn}{table end_turn}</solution>
</level>
