<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Red Letter Day" author="The Tumblewick authors" theme="wood" backdrop="forest" music="breezy" notes="Only the rubies count, so a small red match beats a large one of another colour.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>    ...........</row>
    <row>  ..,,,,,,,,,,..</row>
    <row>....,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row>  ..,,,,,,,,,,.~~</row>
    <row>   .,,,,,,,,,,.</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" gems="0-4" moves="15" collect="0:18" on_score="set:level.score=[gems.score]"/>
    <object type="ornament" x="5" y="0" model="jars"/>
    <object type="ornament" x="11" y="0" model="bush"/>
    <object type="ornament" x="13" y="0" model="stump"/>
    <object type="ornament" x="2" y="1" model="bush"/>
    <object type="ornament" x="3" y="1" model="bush"/>
    <object type="ornament" x="15" y="1" model="bush"/>
    <object type="ornament" x="1" y="2" model="bush"/>
    <object type="ornament" x="3" y="3" model="jars"/>
    <object type="ornament" x="1" y="4" model="jars"/>
    <object type="ornament" x="3" y="4" model="jars"/>
    <object type="ornament" x="17" y="4" model="jars"/>
    <object type="ornament" x="0" y="5" model="jars"/>
    <object type="ornament" x="14" y="5" model="bush"/>
    <object type="ornament" x="15" y="5" model="reeds"/>
    <object type="ornament" x="1" y="6" model="jars"/>
    <object type="ornament" x="3" y="6" model="oak"/>
    <object type="ornament" x="17" y="6" model="oak"/>
    <object type="ornament" x="2" y="7" model="jars"/>
    <object type="ornament" x="17" y="7" model="pine"/>
    <object type="ornament" x="0" y="8" model="jars"/>
    <object type="ornament" x="1" y="8" model="jars"/>
    <object type="ornament" x="3" y="8" model="pine"/>
    <object type="ornament" x="2" y="9" model="oak"/>
    <object type="fish" x="15" y="7"/>
  </objects>
  <solution rules="1" seed="1">{gems swap 1 4 1 5}{gems swap 4 3 5 3}{gems swap 4 4 5 4}{gems swap 3 2 3 3}{gems swap 5 5 5 6}{gems swap 6 3 6 4}{gems swap 5 1 5 2}{gems swap 6 0 6 1}{gems swap 4 6 5 6}{gems swap 5 4 5 5}{gems swap 4 5 5 5}</solution>
</level>
