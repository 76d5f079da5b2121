<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Crown Jewels" author="The Tumblewick authors" theme="purple" backdrop="warp" music="nostalgic" notes="Four colours and a high score: every swap must serve two ends.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   .............</row>
    <row> ...,,,,,,,,,,,..</row>
    <row>....,,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row> ...,,,,,,,,,,,.~~</row>
    <row>    ,,,,,,,,,,,.</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" moves="30" target_score="2200" collect="0:20, 1:20, 3:20, 5:20" on_score="set:level.score=[gems.score]">
      <row>.##.#.##.</row>
      <row>..#...#..</row>
      <row>.........</row>
      <row>.........</row>
      <row>....#....</row>
      <row>.........</row>
      <row>.........</row>
      <row>#.......#</row>
    </object>
    <object type="ornament" x="3" y="0" model="streetlamp"/>
    <object type="ornament" x="4" y="0" model="pine"/>
    <object type="ornament" x="6" y="0" model="pine"/>
    <object type="ornament" x="7" y="0" model="pine"/>
    <object type="ornament" x="12" y="0" model="streetlamp"/>
    <object type="ornament" x="15" y="0" model="pine"/>
    <object type="ornament" x="15" y="1" model="pine"/>
    <object type="ornament" x="16" y="1" model="heather"/>
    <object type="ornament" x="2" y="2" model="topiary"/>
    <object type="ornament" x="3" y="2" model="pine"/>
    <object type="ornament" x="15" y="3" model="streetlamp"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="ornament" x="1" y="4" model="pine"/>
    <object type="ornament" x="2" y="5" model="topiary"/>
    <object type="ornament" x="0" y="6" model="pine"/>
    <object type="ornament" x="3" y="6" model="rocks"/>
    <object type="ornament" x="1" y="7" model="pine"/>
    <object type="ornament" x="3" y="7" model="pine"/>
    <object type="ornament" x="15" y="7" model="streetlamp"/>
    <object type="ornament" x="15" y="9" model="heather"/>
    <object type="ornament" x="15" y="10" model="heather"/>
    <object type="fish" x="16" y="7"/>
  </objects>
  <solution rules="1" seed="2">{gems swap 3 6 3 7}{gems swap 7 5 8 5}{gems swap 2 5 3 5}{gems swap 7 3 8 3}{gems swap 0 3 1 3}{gems swap 3 3 4 3}{gems swap 5 7 6 7}{gems swap 5 4 6 4}{gems swap 3 2 3 3}{gems swap 2 5 2 6}{gems swap 3 2 3 3}{gems swap 3 2 4 2}{gems swap 7 4 7 5}{gems swap 6 5 6 6}{gems swap 5 4 5 5}{gems swap 6 4 6 5}{gems swap 6 4 6 5}{gems swap 4 7 5 7}{gems swap 6 5 6 6}{gems swap 5 6 6 6}{gems swap 4 6 5 6}{gems swap 3 6 3 7}{gems swap 2 4 2 5}{gems swap 7 5 7 6}{gems swap 6 5 7 5}{gems swap 7 4 7 5}{gems swap 6 4 6 5}{gems swap 6 6 6 7}</solution>
</level>
