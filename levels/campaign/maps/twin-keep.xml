<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Twin Keep" author="The Tumblewick authors" theme="castle" backdrop="sky" music="puzzly" endless="true" notes="The map of Twin Keep: two keeps in one moat, with a drawbridge between them.">
  <tiles>
    <key symbol="W" type="wall" height="2" z="1"/>
    <key symbol="#" type="wall" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="'" type="floor"/>
    <key symbol="." type="blocked_floor" z="1"/>
    <key symbol="=" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5" z="1"/>
    <key symbol="a" type="wall" height="1.5"/>
    <key symbol="b" type="wall"/>
    <key symbol="c" type="blocked_floor"/>
    <row>   W###W  ~~  W###W</row>
    <row>  '#...#'~~~~'#...#'</row>
    <row> '~#...#==~~=~#...#~'</row>
    <row>'~~H...H=~~~=~H...H~~</row>
    <row>'~~~'====~~~=~~'====~</row>
    <row>'~~~~=~~~~~~==~~~~~=~</row>
    <row>===~==~abbba~====~==~</row>
    <row>c~~~~~~b===b~=~~~~~~~</row>
    <row>''''~~~~~~~~'==~='~~</row>
    <row> '''~~~   ~~''~~''~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="6"/>
    <object type="travelpoint" x="2" y="6" dest_map="the-doorstop"/>
    <object type="travelpoint" x="5" y="4" dest_map="after-you"/>
    <object type="travelpoint" x="8" y="2" dest_map="there-and-back"/>
    <object type="travelpoint" x="12" y="2" dest_map="the-long-way-round"/>
    <object type="travelpoint" x="12" y="5" dest_map="changing-the-guard"/>
    <object type="travelpoint" x="19" y="6" dest_map="arms-length"/>
    <object type="travelpoint" x="16" y="4" dest_map="in-the-way"/>
    <object type="travelpoint" x="13" y="8" dest_map="do-not-disturb"/>
    <object type="travelpoint" x="16" y="8" dest_map="set-in-stone"/>
    <object type="ornament" x="2" y="1" model="pine"/>
    <object type="ornament" x="8" y="1" model="pine"/>
    <object type="ornament" x="13" y="1" model="pine"/>
    <object type="ornament" x="19" y="1" model="pine"/>
    <object type="ornament" x="1" y="2" model="pine"/>
    <object type="house" x="5" y="2" style="2"/>
    <object type="vanishing_platform" x="10" y="2" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="11" y="2" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="house" x="16" y="2" style="2"/>
    <object type="ornament" x="20" y="2" model="oak"/>
    <object type="ornament" x="0" y="3" model="oak"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="ornament" x="4" y="4" model="streetlamp"/>
    <object type="fish" x="10" y="4"/>
    <object type="ornament" x="15" y="4" model="streetlamp"/>
    <object type="ornament" x="0" y="5" model="topiary"/>
    <object type="vanishing_platform" x="3" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="8" y="6" model="statue"/>
    <object type="ornament" x="10" y="6" model="statue"/>
    <object type="vanishing_platform" x="17" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="patroller" x="8" y="7" route="8,7 10,7"/>
    <object type="ornament" x="0" y="8" model="bush"/>
    <object type="ornament" x="2" y="8" model="fountain"/>
    <object type="ornament" x="3" y="8" model="topiary"/>
    <object type="fish" x="5" y="8"/>
    <object type="ornament" x="12" y="8" model="topiary"/>
    <object type="vanishing_platform" x="15" y="8" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="17" y="8" model="streetlamp"/>
    <object type="fish" x="19" y="8"/>
    <object type="ornament" x="13" y="9" model="bush"/>
    <object type="ornament" x="16" y="9" model="bush"/>
  </objects>
</level>
