<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Stepping Stones" author="The Tumblewick authors" theme="garden" backdrop="water" music="breezy" notes="Gems stop on stones, and new ones grow beneath them.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   ............</row>
    <row>  ..,,,,,,,,,,..</row>
    <row> ...,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,....</row>
    <row> ...,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row> ...,,,,,,,,,,.~~</row>
    <row>    ,,,,,,,,,,</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" gems="0-4" moves="19" collect="2:16, 3:16" on_score="set:level.score=[gems.score]">
      <row>........</row>
      <row>........</row>
      <row>..#..#..</row>
      <row>........</row>
      <row>........</row>
      <row>..#..#..</row>
      <row>........</row>
      <row>........</row>
    </object>
    <object type="ornament" x="5" y="0" model="small_mushrooms"/>
    <object type="ornament" x="12" y="0" model="bush"/>
    <object type="ornament" x="14" y="0" model="oak"/>
    <object type="ornament" x="3" y="1" model="rocks"/>
    <object type="ornament" x="17" y="2" model="stump"/>
    <object type="ornament" x="2" y="3" model="flowers"/>
    <object type="ornament" x="3" y="3" model="bush"/>
    <object type="ornament" x="16" y="3" model="flowers"/>
    <object type="ornament" x="14" y="4" model="oak"/>
    <object type="ornament" x="0" y="5" model="pine"/>
    <object type="ornament" x="2" y="5" model="bush"/>
    <object type="ornament" x="14" y="6" model="pine"/>
    <object type="ornament" x="17" y="7" model="bush"/>
    <object type="ornament" x="3" y="9" model="oak"/>
    <object type="fish" x="15" y="7"/>
  </objects>
  <solution rules="1" seed="1">{gems swap 1 6 1 7}{gems swap 2 3 3 3}{gems swap 2 0 3 0}{gems swap 4 3 4 4}{gems swap 1 3 2 3}{gems swap 0 3 1 3}{gems swap 0 4 1 4}</solution>
</level>
