<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Pocket Money" author="The Tumblewick authors" theme="garden" music="happy" notes="Swap, match and watch for chains.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   ..........</row>
    <row> ...,,,,,,,,,...</row>
    <row>....,,,,,,,,,...</row>
    <row> ...,,,,,,,,,....</row>
    <row>....,,,,,,,,,...</row>
    <row>....,,,,,,,,,....</row>
    <row>....,,,,,,,,,.~~</row>
    <row>....,,,,,,,,,.~~.</row>
    <row> ...,,,,,,,,,.~~</row>
    <row>   .,,,,,,,,,.</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" columns="7" rows="7" gems="0-4" moves="12" target_score="600" on_score="set:level.score=[gems.score]"/>
    <object type="ornament" x="7" y="0" model="stump"/>
    <object type="ornament" x="10" y="0" model="pine"/>
    <object type="ornament" x="12" y="0" model="oak"/>
    <object type="ornament" x="1" y="1" model="oak"/>
    <object type="ornament" x="2" y="1" model="small_mushrooms"/>
    <object type="ornament" x="3" y="1" model="bush"/>
    <object type="ornament" x="15" y="1" model="oak"/>
    <object type="ornament" x="2" y="2" model="pine"/>
    <object type="ornament" x="3" y="2" model="oak"/>
    <object type="ornament" x="14" y="2" model="rocks"/>
    <object type="ornament" x="2" y="3" model="bush"/>
    <object type="ornament" x="0" y="4" model="bush"/>
    <object type="ornament" x="2" y="4" model="flowers"/>
    <object type="ornament" x="14" y="4" model="flowers"/>
    <object type="ornament" x="13" y="5" model="bush"/>
    <object type="ornament" x="16" y="5" model="oak"/>
    <object type="ornament" x="0" y="7" model="pine"/>
    <object type="ornament" x="1" y="7" model="stump"/>
    <object type="ornament" x="16" y="7" model="reeds"/>
    <object type="ornament" x="3" y="8" model="flowers"/>
    <object type="fish" x="14" y="7"/>
  </objects>
  <solution rules="1" seed="1">{gems swap 2 2 2 3}{gems swap 0 2 1 2}{gems swap 5 6 6 6}{gems swap 4 5 5 5}{gems swap 4 2 5 2}</solution>
</level>
