<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Friendly Fire" author="The Tumblewick authors" theme="spooky" backdrop="stars" music="dark" notes="The saucers shoot only at you, so stand in their line behind the mirror and let it turn their fire on the boxes that plug the tombs. For the bonus the mirror must also shield the loose box until it can be got out of the line of fire and into the pond." key_piece="saucer 1,4;saucer 7,1;reflector">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="X" type="exit_gate"/>
    <row>    ..# . #..</row>
    <row>    #.#;#.#</row>
    <row>   .#.# #,##.</row>
    <row>   #....,,.~~~</row>
    <row> ;  .......~~~;</row>
    <row> .  ..,....~;;;</row>
    <row>..X,,,,....~~~</row>
    <row> ~~,#.....~~~</row>
    <row>   ~~~ .</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="5"/>
    <object type="ornament" x="4" y="0" model="dead_tree"/>
    <object type="ornament" x="5" y="0" model="statue"/>
    <object type="ornament" x="8" y="0" model="large_mushroom"/>
    <object type="ornament" x="11" y="0" model="statue"/>
    <object type="ornament" x="12" y="0" model="dead_tree"/>
    <object type="coin" x="5" y="1"/>
    <object type="saucer" x="7" y="1" dir="south"/>
    <object type="coin" x="9" y="1"/>
    <object type="ornament" x="3" y="2" model="streetlamp"/>
    <object type="wood_box" x="5" y="2"/>
    <object type="wood_box" x="9" y="2"/>
    <object type="ornament" x="12" y="2" model="dead_tree"/>
    <object type="ornament" x="4" y="3" model="gravestone"/>
    <object type="saucer" x="1" y="4" dir="east"/>
    <object type="wood_box" x="10" y="4"/>
    <object type="fish" x="12" y="4"/>
    <object type="ornament" x="14" y="4" model="reeds"/>
    <object type="ornament" x="1" y="5" model="heather"/>
    <object type="reflector" x="5" y="5" slant="forward"/>
    <object type="bonus_coin" x="12" y="5"/>
    <object type="ornament" x="14" y="5" model="streetlamp"/>
    <object type="ornament" x="0" y="6" model="streetlamp"/>
    <object type="exit" x="1" y="6"/>
    <object type="wood_box" x="3" y="6"/>
    <object type="ornament" x="3" y="7" model="gravestone"/>
    <object type="ornament" x="8" y="7" model="heather"/>
    <object type="ornament" x="9" y="7" model="small_mushrooms"/>
    <object type="ornament" x="7" y="8" model="heather"/>
    <object type="sign" x="8" y="5" text="A saucer shoots whenever you are in its row or column, whatever stands between. Cross its line, but do not linger there without cover."/>
    <object type="weather" kind="lightning"/>
  </objects>
  <solution rules="1">d3luruu58tluu4dldrrurrd53tlldlulu4rdruluu108truu4dld7l</solution>
  <solution rules="1">d3luruu47tluu4dldrrdr71tul59turrdrulu59tu83truu4dld7l</solution>
  <solution rules="1" perfect="true">d3lu3ruurrdld3luu58tluu4dldrrurrd53tlldlulu4rdru3rlluu108tluu4dld7l</solution>
  <solution rules="1" perfect="true">d3lururrurrd4lu35tluu4dldrrdr71tul59turrdru3rllu59tu83tluu4dld7l</solution>
</level>
