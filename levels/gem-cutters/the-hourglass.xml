<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Hourglass" author="The Tumblewick authors" theme="sand" backdrop="stars" music="puzzly" notes="Only three columns pass through the neck, so the two halves are nearly two boards.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   .............</row>
    <row>  ..,,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,....</row>
    <row>....,,,,,,,,,,,...</row>
    <row> ...,,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row>....,,,,,,,,,,,.~~.</row>
    <row> ...,,,,,,,,,,,...</row>
    <row>    ,,,,,,,,,,,</row>
  </tiles>
  <objects>
    <object type="match_board" id="gems" x="5" y="2" gems="0-4" moves="19" target_score="1750" collect="1:28" on_score="set:level.score=[gems.score]">
      <row>.........</row>
      <row>.........</row>
      <row>#.......#</row>
      <row>##.....##</row>
      <row>###...###</row>
      <row>##.....##</row>
      <row>#.......#</row>
      <row>.........</row>
      <row>.........</row>
    </object>
    <object type="ornament" x="6" y="0" model="jars"/>
    <object type="ornament" x="8" y="0" model="jars"/>
    <object type="ornament" x="10" y="0" model="jars"/>
    <object type="ornament" x="11" y="0" model="streetlamp"/>
    <object type="ornament" x="14" y="0" model="broken_pillar"/>
    <object type="ornament" x="3" y="1" model="pillar"/>
    <object type="ornament" x="16" y="1" model="pillar"/>
    <object type="ornament" x="17" y="1" model="streetlamp"/>
    <object type="ornament" x="15" y="2" model="jars"/>
    <object type="ornament" x="18" y="2" model="cactus"/>
    <object type="ornament" x="0" y="3" model="broken_pillar"/>
    <object type="ornament" x="17" y="3" model="broken_pillar"/>
    <object type="ornament" x="1" y="5" model="streetlamp"/>
    <object type="ornament" x="18" y="5" model="pillar"/>
    <object type="ornament" x="18" y="7" model="streetlamp"/>
    <object type="ornament" x="1" y="8" model="pillar"/>
    <object type="ornament" x="3" y="8" model="cactus"/>
    <object type="ornament" x="1" y="9" model="streetlamp"/>
    <object type="ornament" x="2" y="9" model="cactus"/>
    <object type="fish" x="16" y="8"/>
  </objects>
  <solution rules="1" seed="1">{gems swap 4 1 5 1}{gems swap 4 2 5 2}{gems swap 3 0 3 1}{gems swap 5 5 5 6}{gems swap 3 6 4 6}{gems swap 4 3 5 3}{gems swap 4 1 4 2}{gems swap 5 6 6 6}{gems swap 6 7 6 8}{gems swap 5 5 5 6}{gems swap 5 7 6 7}{gems swap 4 4 5 4}{gems swap 3 5 4 5}{gems swap 2 7 3 7}{gems swap 3 3 4 3}</solution>
</level>
