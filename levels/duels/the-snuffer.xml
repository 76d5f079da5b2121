<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Snuffer" author="The Tumblewick authors" theme="purple" backdrop="warp" music="nostalgic" on_start="speak:The Snuffer: I snuff out every little thing I see. I simply cannot help it." notes="His mana doubles yours and three stars finish you, but he cannot resist a creature. Keep feeding him cheap ones.">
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
    <object type="card_table" id="table" x="3" y="2" computer_teams="The Snuffer" color="#5a2458">
      <card_template name="Creature" kind="Creature" when="each_turn"/>
      <card_template name="Spell" kind="Spell"/>
      <deck id="your_deck" table="traveller.csv" refill_from="your_discards"/>
      <deck id="your_discards" face_up="true"/>
      <deck id="their_deck" table="the-snuffer.csv" refill_from="their_discards" back_color="#30283c"/>
      <deck id="their_discards" face_up="true"/>
      <hand id="you" team="Pip" deck="your_deck" discard_pile="your_discards" start_with="4" draw_each_turn="1" limit="8" health="20" portrait="pip" mana_growth="1" hidden="true"/>
      <hand id="them" team="The Snuffer" deck="their_deck" discard_pile="their_discards" start_with="7" draw_each_turn="1" limit="8" health="20" portrait="the_snuffer" mana_growth="2" hidden="true"/>
      <play_zone id="your_row" from="you" limit="6" discard_pile="your_discards" discard_after="0.8" label="Play your cards here"/>
      <play_zone id="their_row" from="them" limit="6" discard_pile="their_discards" discard_after="1.2"/>
    </object>
    <object type="ornament" x="1" y="1" model="streetlamp"/>
    <object type="ornament" x="3" y="0" model="heather"/>
    <object type="ornament" x="5" y="0" model="pine"/>
    <object type="ornament" x="7" y="0" model="streetlamp"/>
    <object type="ornament" x="9" y="0" model="streetlamp"/>
    <object type="ornament" x="11" y="1" model="rocks"/>
    <object type="ornament" x="0" y="3" model="pine"/>
    <object type="ornament" x="12" y="3" model="streetlamp"/>
    <object type="ornament" x="1" y="5" model="heather"/>
    <object type="ornament" x="11" y="5" model="heather"/>
    <object type="ornament" x="0" y="6" model="heather"/>
    <object type="ornament" x="12" y="6" model="heather"/>
  </objects>
  <solution rules="1" seed="2">{table play 0 0}{table end_turn}{table play 4 0 3}{table play 3 0}{table end_turn}{table play 2 0}{table end_turn}{table play 3 0}{table end_turn}{table play 3 0}{table end_turn}{table play 3 0}{table end_turn}{table play 2 0 1}{table end_turn}{table play 1 0}{table play 2 0}{table end_turn}4{table play 1 0}{table end_turn}</solution>
</level>
