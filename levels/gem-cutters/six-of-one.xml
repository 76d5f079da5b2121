<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Six of One" author="The Tumblewick authors" theme="castle" backdrop="sky" music="puzzly" notes="A sixth kind makes chains rare, and play at the bottom makes more of them.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>    ...........</row>
    <row> ...,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,....</row>
    <row> ...,,,,,,,,,,...</row>
    <row>....,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,.~~</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,.~~.</row>
    <row> ...,,,,,,,,,,.~~</row>
    <row>   .,,,,,,,,,,</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" moves="18" target_score="1200" collect="5:12" on_score="set:level.score=[gems.score]">
      <row>#......#</row>
      <row>........</row>
      <row>........</row>
      <row>........</row>
      <row>........</row>
      <row>........</row>
      <row>........</row>
      <row>#......#</row>
    </object>
    <object type="ornament" x="4" y="0" model="pillar"/>
    <object type="ornament" x="5" y="0" model="streetlamp"/>
    <object type="ornament" x="7" y="0" model="bush"/>
    <object type="ornament" x="10" y="0" model="bush"/>
    <object type="ornament" x="1" y="1" model="topiary"/>
    <object type="ornament" x="15" y="1" model="broken_pillar"/>
    <object type="ornament" x="2" y="2" model="topiary"/>
    <object type="ornament" x="1" y="4" model="topiary"/>
    <object type="ornament" x="2" y="4" model="pillar"/>
    <object type="ornament" x="3" y="5" model="topiary"/>
    <object type="ornament" x="15" y="5" model="bush"/>
    <object type="ornament" x="0" y="6" model="streetlamp"/>
    <object type="ornament" x="2" y="6" model="bush"/>
    <object type="ornament" x="14" y="6" model="bush"/>
    <object type="ornament" x="3" y="7" model="broken_pillar"/>
    <object type="ornament" x="14" y="7" model="streetlamp"/>
    <object type="ornament" x="0" y="8" model="bush"/>
    <object type="ornament" x="2" y="8" model="pillar"/>
    <object type="ornament" x="14" y="8" model="pillar"/>
    <object type="ornament" x="3" y="9" model="topiary"/>
    <object type="ornament" x="3" y="10" model="broken_pillar"/>
    <object type="fish" x="15" y="7"/>
  </objects>
  <solution rules="1" seed="1">{gems swap 4 0 4 1}{gems swap 0 3 0 4}{gems swap 3 4 4 4}{gems swap 4 6 5 6}{gems swap 2 6 2 7}{gems swap 3 0 3 1}{gems swap 2 2 3 2}{gems swap 2 5 2 6}{gems swap 2 1 3 1}{gems swap 4 0 4 1}{gems swap 2 7 3 7}{gems swap 3 5 4 5}{gems swap 2 7 3 7}{gems swap 1 3 1 4}</solution>
</level>
