<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Overwound" author="The Tumblewick authors" theme="wood" backdrop="city" music="puzzly" notes="Keep your creatures alive until there are enough to overwind.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <row> ...........</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row>..,,,,,,,,,..</row>
    <row> ...........</row>
  </tiles>
  <objects>
    <object type="card_table" id="table" x="3" y="2" computer_teams="Toad">
      <card_template name="Creature" kind="Creature" when="each_turn"/>
      <deck id="your_deck" refill_from="your_discards">
        <card prefab="Creature" name="Hog" image="thistle_hog" cost="1" health="3" damage="1" count="8"/>
        <card name="Overwind" text="Needs two creatures. Each deals 2 and takes 1." kind="Spell" image="overwind.png" cost="2" sound="ratchet.ogg" count="4">
          <script file="overwind.lua"/>
        </card>
      </deck>
      <deck id="your_discards" face_up="true"/>
      <deck id="toads_deck" refill_from="toads_discards">
        <card prefab="Creature" name="Hog" image="thistle_hog" cost="1" health="3" damage="1" count="6"/>
        <card name="Firework" kind="Spell" image="firework" cost="2" target="chosen" damage="3" effect="sparks" count="6"/>
      </deck>
      <deck id="toads_discards" face_up="true"/>
      <hand id="you" team="Pip" deck="your_deck" discard_pile="your_discards" start_with="3" draw_each_turn="1" health="16" portrait="pip" mana_growth="1" hidden="true"/>
      <hand id="toad" team="Toad" deck="toads_deck" discard_pile="toads_discards" start_with="3" draw_each_turn="1" health="22" portrait="toll_toad" mana_growth="1" hidden="true"/>
      <play_zone id="your_row" from="you" limit="6" discard_pile="your_discards" discard_after="0.8"/>
      <play_zone id="toads_row" from="toad" limit="6" discard_pile="toads_discards" discard_after="1.2"/>
    </object>
    <object type="model" x="0" y="2" file="tinker.glb" scale="150%" rotation="-45"/>
    <object type="model" x="12" y="2" file="crab.glb" rotation="45"/>
    <object type="model" x="12" y="5" file="pumice.obj"/>
    <object type="model" x="0" y="5" file="pumice.obj" rotation="30"/>
  </objects>
  <solution rules="1">{table play 0 0}{table end_turn}{table play 1 0}{table play 1 0}{table end_turn}{table play 2 0}{table play 0 0}{table end_turn}{table play 1 0}{table play 0 0}{table end_turn}{table play 0 0}{table end_turn}</solution>
</level>
