<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Quarry" author="The Tumblewick authors" theme="cave" music="dark" notes="Three colours are wanted from a pit that narrows where the chains would start.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="lava"/>
    <row>   ............</row>
    <row>  ..,,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row> ...,,,,,,,,,,,.~~</row>
    <row>   .,,,,,,,,,,,</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" moves="25" collect="0:16, 2:16, 4:16" on_score="set:level.score=[gems.score]">
      <row>.........</row>
      <row>.........</row>
      <row>....#....</row>
      <row>.........</row>
      <row>#.......#</row>
      <row>##.....##</row>
      <row>###...###</row>
    </object>
    <object type="ornament" x="5" y="0" model="stalagmites"/>
    <object type="ornament" x="9" y="0" model="stalagmites"/>
    <object type="ornament" x="12" y="0" model="rocks"/>
    <object type="ornament" x="14" y="0" model="pillar"/>
    <object type="ornament" x="2" y="1" model="stalagmites"/>
    <object type="ornament" x="15" y="1" model="large_mushroom"/>
    <object type="ornament" x="16" y="1" model="small_mushrooms"/>
    <object type="ornament" x="0" y="3" model="rocks"/>
    <object type="ornament" x="1" y="3" model="stalagmites"/>
    <object type="ornament" x="2" y="3" model="pillar"/>
    <object type="ornament" x="15" y="3" model="rocks"/>
    <object type="ornament" x="17" y="3" model="pillar"/>
    <object type="ornament" x="1" y="4" model="large_mushroom"/>
    <object type="ornament" x="2" y="4" model="rocks"/>
    <object type="ornament" x="2" y="6" model="rocks"/>
    <object type="ornament" x="15" y="6" model="large_mushroom"/>
    <object type="ornament" x="2" y="7" model="pillar"/>
    <object type="ornament" x="2" y="8" model="rocks"/>
  </objects>
  <solution rules="1" seed="1">{gems swap 3 5 4 5}{gems swap 1 2 1 3}{gems swap 1 2 1 3}{gems swap 0 1 1 1}{gems swap 1 2 2 2}{gems swap 2 0 2 1}{gems swap 4 3 5 3}{gems swap 5 3 5 4}{gems swap 6 4 6 5}{gems swap 7 2 8 2}{gems swap 6 2 7 2}{gems swap 2 4 3 4}{gems swap 1 0 2 0}{gems swap 0 0 1 0}{gems swap 3 5 4 5}{gems swap 3 3 3 4}{gems swap 0 2 1 2}{gems swap 0 2 1 2}{gems swap 5 0 6 0}{gems swap 7 1 7 2}{gems swap 8 1 8 2}{gems swap 6 1 7 1}{gems swap 2 0 2 1}</solution>
</level>
