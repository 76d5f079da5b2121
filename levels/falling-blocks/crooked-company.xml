<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Crooked Company" author="The Tumblewick authors" theme="cave" music="dark" notes="No long piece and no square ever comes, so keep steps for the crooked ones to stand on.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="lava"/>
    <row>   ...................</row>
    <row>  ..,,,,,,,,,,,,.......</row>
    <row>  ..,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,......~~.</row>
    <row> ...,,,,,,,,,,,,......~~.</row>
    <row> ...,,,,,,,,,,,,......~~.</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,.......</row>
    <row>  ..,,,,,,,,,,,,.......</row>
    <row>   .,,,,,,,,,,,,......</row>
  </tiles>
  <objects>
    <object type="falling_board" id="well" x="5" y="2" rows="16" target_lines="14" pieces="SSZZTJL" preview="1" level="4" lines_per_level="5" on_score="set:level.score=[well.score]">
      <row>#........#</row>
      <row>##..##..##</row>
      <row>##.####.##</row>
      <row>###.##.###</row>
    </object>
    <object type="ornament" x="3" y="0" model="stalagmites"/>
    <object type="ornament" x="4" y="0" model="large_mushroom"/>
    <object type="ornament" x="5" y="0" model="rocks"/>
    <object type="ornament" x="10" y="0" model="broken_pillar"/>
    <object type="ornament" x="13" y="0" model="pillar"/>
    <object type="ornament" x="16" y="0" model="rocks"/>
    <object type="ornament" x="19" y="0" model="stalagmites"/>
    <object type="ornament" x="21" y="0" model="pillar"/>
    <object type="ornament" x="2" y="1" model="rocks"/>
    <object type="ornament" x="3" y="1" model="pillar"/>
    <object type="ornament" x="22" y="1" model="large_mushroom"/>
    <object type="ornament" x="3" y="2" model="stalagmites"/>
    <object type="ornament" x="22" y="2" model="broken_pillar"/>
    <object type="ornament" x="22" y="3" model="pillar"/>
    <object type="ornament" x="2" y="4" model="large_mushroom"/>
    <object type="ornament" x="22" y="4" model="large_mushroom"/>
    <object type="ornament" x="2" y="5" model="pillar"/>
    <object type="ornament" x="21" y="5" model="stalagmites"/>
    <object type="ornament" x="1" y="6" model="rocks"/>
    <object type="ornament" x="22" y="6" model="broken_pillar"/>
    <object type="ornament" x="24" y="6" model="pillar"/>
    <object type="ornament" x="21" y="7" model="large_mushroom"/>
    <object type="ornament" x="0" y="8" model="pillar"/>
    <object type="ornament" x="2" y="8" model="rocks"/>
    <object type="ornament" x="3" y="8" model="stalagmites"/>
    <object type="ornament" x="1" y="10" model="rocks"/>
    <object type="ornament" x="2" y="10" model="large_mushroom"/>
    <object type="ornament" x="3" y="10" model="broken_pillar"/>
    <object type="ornament" x="22" y="10" model="stalagmites"/>
    <object type="ornament" x="3" y="11" model="pillar"/>
    <object type="ornament" x="23" y="11" model="rocks"/>
    <object type="ornament" x="2" y="15" model="large_mushroom"/>
    <object type="ornament" x="3" y="15" model="rocks"/>
    <object type="ornament" x="23" y="15" model="pillar"/>
    <object type="ornament" x="1" y="16" model="rocks"/>
    <object type="ornament" x="3" y="17" model="broken_pillar"/>
    <object type="ornament" x="22" y="17" model="large_mushroom"/>
  </objects>
  <solution rules="1" seed="1">{well rotate}{well left}{well left}{well drop}{well rotate}3{well right}{well drop}3{well rotate}{well right}{well right}{well drop}{well left}{well left}{well drop}{well rotate}{well drop}4{well right}{well drop}3{well left}{well drop}4{well right}{well drop}{well rotate}{well right}{well right}{well drop}{well rotate}{well left}{well drop}{well rotate}4{well left}{well drop}{well rotate}{well rotate}{well right}{well drop}{well rotate}{well right}{well right}{well drop}{well rotate}{well left}{well left}{well drop}{well rotate}4{well left}{well drop}{well rotate}{well rotate}{well drop}{well rotate}4{well right}{well drop}{well drop}3{well left}{well drop}{well drop}{well rotate}{well right}{well right}{well drop}{well rotate}{well right}{well drop}{well rotate}4{well right}{well drop}3{well rotate}{well left}{well left}{well drop}{well rotate}4{well left}{well drop}{well rotate}3{well right}{well drop}{well drop}{well left}{well left}{well drop}{well drop}{well rotate}4{well right}{well drop}3{well rotate}5{well right}{well drop}{well right}{well right}{well drop}{well rotate}4{well left}{well drop}{well rotate}3{well left}{well drop}{well rotate}{well drop}{well rotate}3{well right}{well drop}</solution>
</level>
