<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Colonnade" author="The Tumblewick authors" theme="jade" backdrop="city" music="nostalgic" notes="Pillars cut the rows short, so most matches must stand upright.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   .............</row>
    <row> ...,,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,,....</row>
    <row> ...,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,....</row>
    <row> ...,,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,,.~~</row>
    <row>....,,,,,,,,,,,.~~</row>
    <row> ...,,,,,,,,,,,..</row>
    <row>    ,,,,,,,,,,,.</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" moves="27" target_score="1650" collect="3:19, 4:19" on_score="set:level.score=[gems.score]">
      <row>.........</row>
      <row>.........</row>
      <row>..#...#..</row>
      <row>..#...#..</row>
      <row>.........</row>
      <row>..#...#..</row>
      <row>..#...#..</row>
      <row>.........</row>
      <row>.........</row>
    </object>
    <object type="ornament" x="7" y="0" model="broken_pillar"/>
    <object type="ornament" x="8" y="0" model="streetlamp"/>
    <object type="ornament" x="11" y="0" model="broken_pillar"/>
    <object type="ornament" x="13" y="0" model="pillar"/>
    <object type="ornament" x="2" y="1" model="fern"/>
    <object type="ornament" x="16" y="1" model="fern"/>
    <object type="ornament" x="3" y="2" model="streetlamp"/>
    <object type="ornament" x="15" y="2" model="fern"/>
    <object type="ornament" x="1" y="3" model="fern"/>
    <object type="ornament" x="1" y="4" model="pillar"/>
    <object type="ornament" x="15" y="4" model="fern"/>
    <object type="ornament" x="16" y="4" model="streetlamp"/>
    <object type="ornament" x="3" y="5" model="stone_lantern"/>
    <object type="ornament" x="16" y="6" model="stone_lantern"/>
    <object type="ornament" x="15" y="7" model="streetlamp"/>
    <object type="ornament" x="3" y="8" model="pillar"/>
    <object type="ornament" x="15" y="8" model="broken_pillar"/>
    <object type="ornament" x="1" y="9" model="broken_pillar"/>
    <object type="ornament" x="2" y="9" model="fern"/>
    <object type="ornament" x="3" y="10" model="bush"/>
    <object type="fish" x="16" y="8"/>
  </objects>
  <solution rules="1" seed="2">{gems swap 3 6 4 6}{gems swap 3 8 4 8}{gems swap 3 7 3 8}{gems swap 2 7 3 7}{gems swap 3 2 4 2}{gems swap 3 3 4 3}{gems swap 4 6 5 6}{gems swap 5 6 5 7}{gems swap 5 8 6 8}{gems swap 5 7 6 7}{gems swap 3 6 4 6}{gems swap 7 6 8 6}{gems swap 4 8 5 8}{gems swap 5 2 5 3}{gems swap 0 6 1 6}{gems swap 0 3 1 3}{gems swap 7 2 8 2}{gems swap 8 2 8 3}{gems swap 8 3 8 4}{gems swap 7 2 8 2}{gems swap 0 2 1 2}{gems swap 0 2 1 2}{gems swap 0 4 1 4}{gems swap 1 3 1 4}{gems swap 2 0 2 1}{gems swap 1 0 1 1}</solution>
</level>
