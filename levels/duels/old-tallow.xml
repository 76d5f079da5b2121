<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Old Tallow" author="The Tumblewick authors" theme="wood" backdrop="forest" music="nostalgic" on_start="speak:Old Tallow: Creatures strike every turn, so play them early." notes="Both draw from one deck, and he holds three cards back. Get creatures down early and he cannot keep up.">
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
    <object type="card_table" id="table" x="3" y="2" computer_teams="Old Tallow" color="#1f7a4d">
      <card_template name="Creature" kind="Creature" when="each_turn"/>
      <card_template name="Spell" kind="Spell"/>
      <deck id="deck" table="old-tallow.csv" refill_from="discards"/>
      <deck id="discards" face_up="true"/>
      <hand id="you" team="Pip" start_with="4" draw_each_turn="1" limit="8" health="20" portrait="pip" mana_growth="1" hidden="true"/>
      <hand id="them" team="Old Tallow" start_with="3" draw_each_turn="1" limit="8" health="20" portrait="old_tallow" mana_growth="1" hidden="true" keep="3"/>
      <play_zone id="your_row" from="you" limit="6" discard_after="0.8" label="Play your cards here"/>
      <play_zone id="their_row" from="them" limit="6" discard_after="1.2"/>
    </object>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="3" y="0" model="oak"/>
    <object type="ornament" x="5" y="0" model="jars"/>
    <object type="ornament" x="7" y="0" model="jars"/>
    <object type="ornament" x="9" y="0" model="pine"/>
    <object type="ornament" x="11" y="1" model="oak"/>
    <object type="ornament" x="0" y="3" model="bush"/>
    <object type="ornament" x="12" y="3" model="stump"/>
    <object type="ornament" x="1" y="5" model="bush"/>
    <object type="ornament" x="11" y="5" model="bush"/>
    <object type="ornament" x="0" y="6" model="bush"/>
    <object type="ornament" x="12" y="6" model="bush"/>
  </objects>
  <solution rules="1" seed="1">{table play 0 0}{table end_turn}{table play 3 0}{table end_turn}{table play 3 0 4}{table end_turn}{table play 3 0 4}{table end_turn}{table play 4 0 1}{table play 0 0}{table end_turn}{table play 3 0 1}{table play 2 0}{table end_turn}{table play 0 0}{table end_turn}</solution>
</level>
