<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Frostworks" author="The Tumblewick authors" theme="purple" backdrop="stars" music="breezy" endless="true" notes="The map of Frostworks: duckboards past the skating ponds to the belts of the works.">
  <tiles>
    <key symbol="'" type="floor" z="1"/>
    <key symbol="W" type="wall" height="2" z="1"/>
    <key symbol="#" type="wall" z="1"/>
    <key symbol="a" type="floor"/>
    <key symbol="_" type="ice"/>
    <key symbol="b" type="conveyor" dir="east" z="1"/>
    <key symbol="c" type="conveyor" dir="south" z="1"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="d" type="conveyor" dir="north" z="1"/>
    <key symbol="e" type="conveyor" dir="west" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="=" type="floor" style="d"/>
    <row>   ''''    W####W a</row>
    <row> aa___aa  a#bbbc#...a</row>
    <row>aa______aaa#deee#...</row>
    <row> aa___..a~~.aaa.....a</row>
    <row>a.a.a.===~==.a.=====a</row>
    <row>====.a=.~~~=..a=~~~.</row>
    <row>...=..=~~_~=====~__~</row>
    <row> a.====~__~~~=~~~~_~a</row>
    <row> aa....~~~~~.=.~~~~a</row>
    <row>  a____aa ~~.=====.a</row>
    <row>    __a        ...aa</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="5"/>
    <object type="travelpoint" x="2" y="5" dest_map="skating-pond"/>
    <object type="travelpoint" x="6" y="7" dest_map="spare-part"/>
    <object type="travelpoint" x="6" y="4" dest_map="small-change"/>
    <object type="travelpoint" x="10" y="4" dest_map="sorting-office"/>
    <object type="travelpoint" x="13" y="6" dest_map="rush-hour"/>
    <object type="travelpoint" x="16" y="4" dest_map="long-and-short"/>
    <object type="travelpoint" x="19" y="4" dest_map="pulling-strings"/>
    <object type="travelpoint" x="13" y="9" dest_map="last-one-in"/>
    <object type="travelpoint" x="17" y="9" dest_map="bank-shot"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="5" y="0" model="snowy_pine"/>
    <object type="ornament" x="6" y="0" model="snowy_pine"/>
    <object type="ornament" x="18" y="0" model="snowy_pine"/>
    <object type="ornament" x="1" y="1" model="snowy_pine"/>
    <object type="ornament" x="7" y="1" model="snowy_pine"/>
    <object type="ornament" x="10" y="1" model="snowy_pine"/>
    <object type="ornament" x="20" y="1" model="snowy_pine"/>
    <object type="ornament" x="0" y="2" model="snowy_pine"/>
    <object type="ornament" x="9" y="2" model="snowy_pine"/>
    <object type="house" x="18" y="2" style="2"/>
    <object type="ornament" x="2" y="3" model="snowy_pine"/>
    <object type="ornament" x="8" y="3" model="snowman"/>
    <object type="ornament" x="12" y="3" model="streetlamp"/>
    <object type="wood_box" x="13" y="3"/>
    <object type="wood_box" x="14" y="3"/>
    <object type="ornament" x="20" y="3" model="snowman"/>
    <object type="ornament" x="0" y="4" model="snowman"/>
    <object type="ornament" x="2" y="4" model="streetlamp"/>
    <object type="vanishing_platform" x="7" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="8" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="9" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="11" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="15" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="17" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="18" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="20" y="4" model="snowy_pine"/>
    <object type="vanishing_platform" x="0" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="1" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="3" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="5" y="5" model="snowy_pine"/>
    <object type="vanishing_platform" x="6" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="11" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="14" y="5" model="streetlamp"/>
    <object type="vanishing_platform" x="15" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="3" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="6" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="11" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="12" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="14" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="15" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="1" y="7" model="snowy_pine"/>
    <object type="vanishing_platform" x="3" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="4" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="5" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="13" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="fish" x="16" y="7"/>
    <object type="ornament" x="20" y="7" model="snowy_pine"/>
    <object type="ornament" x="1" y="8" model="snowman"/>
    <object type="fish" x="10" y="8"/>
    <object type="vanishing_platform" x="13" y="8" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="2" y="9" model="snowy_pine"/>
    <object type="ornament" x="8" y="9" model="snowman"/>
    <object type="vanishing_platform" x="14" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="15" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="16" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="19" y="9" model="snowman"/>
    <object type="ornament" x="6" y="10" model="snowy_pine"/>
    <object type="ornament" x="19" y="10" model="snowy_pine"/>
    <object type="weather" kind="snow"/>
  </objects>
</level>
