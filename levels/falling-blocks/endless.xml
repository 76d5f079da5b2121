<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Endless" author="The Tumblewick authors" theme="purple" backdrop="stars" music="breezy" endless="true" notes="It gets faster every ten rows.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   ...................</row>
    <row>  ..,,,,,,,,,,,,.......</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>  ..,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,......~~.</row>
    <row>....,,,,,,,,,,,,......~~.</row>
    <row>....,,,,,,,,,,,,......~~</row>
    <row>....,,,,,,,,,,,,........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>  ..,,,,,,,,,,,,.......</row>
    <row>   .,,,,,,,,,,,,......</row>
  </tiles>
  <objects>
    <object type="falling_board" id="well" x="5" y="2" on_score="set:level.score=[well.score],set:best.value=[well.score]"/>
    <object type="display" id="best" text="Score [well.score]" save_best_as="endless"/>
    <object type="ornament" x="3" y="0" model="streetlamp"/>
    <object type="ornament" x="5" y="0" model="pine"/>
    <object type="ornament" x="7" y="0" model="heather"/>
    <object type="ornament" x="11" y="0" model="pine"/>
    <object type="ornament" x="13" y="0" model="heather"/>
    <object type="ornament" x="15" y="0" model="streetlamp"/>
    <object type="ornament" x="16" y="0" model="pine"/>
    <object type="ornament" x="17" y="0" model="heather"/>
    <object type="ornament" x="19" y="0" model="heather"/>
    <object type="ornament" x="21" y="0" model="streetlamp"/>
    <object type="ornament" x="3" y="1" model="pine"/>
    <object type="ornament" x="22" y="1" model="rocks"/>
    <object type="ornament" x="21" y="2" model="rocks"/>
    <object type="ornament" x="23" y="2" model="rocks"/>
    <object type="ornament" x="3" y="3" model="heather"/>
    <object type="ornament" x="22" y="3" model="streetlamp"/>
    <object type="ornament" x="2" y="5" model="pine"/>
    <object type="ornament" x="23" y="5" model="topiary"/>
    <object type="ornament" x="2" y="6" model="streetlamp"/>
    <object type="ornament" x="3" y="7" model="topiary"/>
    <object type="ornament" x="23" y="7" model="streetlamp"/>
    <object type="ornament" x="0" y="8" model="topiary"/>
    <object type="ornament" x="21" y="8" model="heather"/>
    <object type="ornament" x="23" y="9" model="rocks"/>
    <object type="ornament" x="0" y="10" model="streetlamp"/>
    <object type="ornament" x="2" y="10" model="pine"/>
    <object type="ornament" x="3" y="10" model="pine"/>
    <object type="ornament" x="21" y="10" model="streetlamp"/>
    <object type="ornament" x="0" y="12" model="rocks"/>
    <object type="ornament" x="22" y="12" model="topiary"/>
    <object type="ornament" x="3" y="13" model="streetlamp"/>
    <object type="ornament" x="21" y="13" model="heather"/>
    <object type="ornament" x="24" y="13" model="streetlamp"/>
    <object type="ornament" x="1" y="14" model="heather"/>
    <object type="ornament" x="3" y="14" model="pine"/>
    <object type="ornament" x="2" y="15" model="rocks"/>
    <object type="ornament" x="24" y="15" model="pine"/>
    <object type="ornament" x="1" y="16" model="streetlamp"/>
    <object type="ornament" x="0" y="17" model="rocks"/>
    <object type="ornament" x="1" y="17" model="topiary"/>
    <object type="ornament" x="3" y="18" model="heather"/>
    <object type="ornament" x="23" y="19" model="streetlamp"/>
    <object type="ornament" x="21" y="20" model="pine"/>
    <object type="ornament" x="23" y="20" model="rocks"/>
    <object type="fish" x="22" y="16"/>
  </objects>
</level>
