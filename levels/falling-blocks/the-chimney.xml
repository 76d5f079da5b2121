<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Chimney" author="The Tumblewick authors" theme="castle" backdrop="city" music="puzzly" notes="Six columns leave no room to put a mistake aside, and it speeds up every four rows.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   ...............</row>
    <row>  ..,,,,,,,,......</row>
    <row> ...,,,,,,,,........</row>
    <row> ...,,,,,,,,.........</row>
    <row>....,,,,,,,,........</row>
    <row>....,,,,,,,,.........</row>
    <row>....,,,,,,,,.........</row>
    <row>....,,,,,,,,.........</row>
    <row> ...,,,,,,,,.........</row>
    <row> ...,,,,,,,,.........</row>
    <row> ...,,,,,,,,.........</row>
    <row>....,,,,,,,,.........</row>
    <row> ...,,,,,,,,......~~.</row>
    <row>....,,,,,,,,......~~.</row>
    <row>....,,,,,,,,......~~.</row>
    <row>....,,,,,,,,........</row>
    <row>  ..,,,,,,,,.......</row>
    <row>   .,,,,,,,,.......</row>
    <row>   .,,,,,,,,.....</row>
  </tiles>
  <objects>
    <object type="falling_board" id="well" x="5" y="2" columns="6" rows="16" target_lines="16" level="3" lines_per_level="4" on_score="set:level.score=[well.score]"/>
    <object type="ornament" x="3" y="0" model="broken_pillar"/>
    <object type="ornament" x="4" y="0" model="topiary"/>
    <object type="ornament" x="6" y="0" model="streetlamp"/>
    <object type="ornament" x="8" y="0" model="pillar"/>
    <object type="ornament" x="10" y="0" model="broken_pillar"/>
    <object type="ornament" x="13" y="0" model="broken_pillar"/>
    <object type="ornament" x="16" y="0" model="pillar"/>
    <object type="ornament" x="2" y="1" model="bush"/>
    <object type="ornament" x="3" y="1" model="bush"/>
    <object type="ornament" x="17" y="1" model="broken_pillar"/>
    <object type="ornament" x="17" y="2" model="streetlamp"/>
    <object type="ornament" x="18" y="2" model="topiary"/>
    <object type="ornament" x="19" y="3" model="pillar"/>
    <object type="ornament" x="1" y="4" model="pillar"/>
    <object type="ornament" x="17" y="4" model="topiary"/>
    <object type="ornament" x="2" y="6" model="topiary"/>
    <object type="ornament" x="18" y="6" model="pillar"/>
    <object type="ornament" x="1" y="7" model="broken_pillar"/>
    <object type="ornament" x="3" y="7" model="bush"/>
    <object type="ornament" x="17" y="7" model="bush"/>
    <object type="ornament" x="20" y="8" model="broken_pillar"/>
    <object type="ornament" x="1" y="9" model="streetlamp"/>
    <object type="ornament" x="0" y="11" model="broken_pillar"/>
    <object type="ornament" x="2" y="11" model="topiary"/>
    <object type="ornament" x="17" y="11" model="broken_pillar"/>
    <object type="ornament" x="20" y="11" model="topiary"/>
    <object type="ornament" x="1" y="12" model="streetlamp"/>
    <object type="ornament" x="20" y="12" model="broken_pillar"/>
    <object type="ornament" x="17" y="13" model="pillar"/>
    <object type="ornament" x="0" y="15" model="pillar"/>
    <object type="ornament" x="2" y="15" model="topiary"/>
    <object type="ornament" x="17" y="17" model="topiary"/>
    <object type="ornament" x="3" y="18" model="broken_pillar"/>
    <object type="fish" x="18" y="13"/>
  </objects>
  <solution rules="1" seed="2">{well left}{well drop}{well right}{well drop}{well left}{well drop}{well rotate}{well right}{well right}{well drop}{well right}{well drop}{well left}{well drop}{well rotate}{well right}{well drop}{well rotate}{well left}{well left}{well drop}{well left}{well drop}{well rotate}{well right}{well right}{well drop}{well rotate}{well rotate}{well drop}{well rotate}{well left}{well left}{well drop}{well right}{well drop}3{well rotate}3{well right}{well drop}{well drop}{well left}{well drop}{well rotate}{well right}{well right}{well drop}{well rotate}{well right}{well drop}{well rotate}3{well left}{well drop}3{well rotate}{well drop}3{well rotate}3{well right}{well drop}{well rotate}{well left}{well left}{well drop}{well rotate}{well right}{well drop}{well left}{well drop}{well rotate}{well right}{well right}{well drop}</solution>
</level>
