<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Last Island" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" endless="true" notes="The map of the Great Wick: glass bridges from islet to islet, up to the Wick.">
  <tiles>
    <key symbol="a" type="floor" z="5"/>
    <key symbol="b" type="floor"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="c" type="floor" z="2"/>
    <key symbol="=" type="floor" style="d"/>
    <key symbol="d" type="void"/>
    <key symbol="e" type="blocked_floor" z="2"/>
    <key symbol="~" type="water"/>
    <key symbol="f" type="floor" z="1"/>
    <key symbol="g" type="floor" style="d" z="1"/>
    <key symbol="N" type="stairs" dir="north"/>
    <row>                accca</row>
    <row>    bb  .bb     ceeec</row>
    <row> bb==dd=dd=b    ceeec</row>
    <row> b.d  ~~~~d.    ffgff</row>
    <row>b. d  ~~~ d   b  .N.</row>
    <row>====b  ~ b=dd==dd==b</row>
    <row>b...b     d  .b  .bb</row>
    <row> bb  bbb  d    b</row>
    <row>    bbbbbb=ddd==bb</row>
    <row>     bbb  b.  .bb</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="5"/>
    <object type="travelpoint" x="2" y="5" dest_map="round-the-bend"/>
    <object type="travelpoint" x="3" y="2" dest_map="four-lanterns"/>
    <object type="travelpoint" x="7" y="2" dest_map="the-four-winds"/>
    <object type="travelpoint" x="10" y="2" dest_map="pass-the-chomper"/>
    <object type="travelpoint" x="10" y="5" dest_map="the-night-post"/>
    <object type="travelpoint" x="14" y="5" dest_map="the-last-ferry"/>
    <object type="travelpoint" x="18" y="3" dest_map="the-great-wick"/>
    <object type="travelpoint" x="10" y="8" dest_map="strength-in-numbers"/>
    <object type="travelpoint" x="15" y="8" dest_map="all-together-now"/>
    <object type="ornament" x="4" y="1" model="bamboo"/>
    <object type="ornament" x="5" y="1" model="streetlamp"/>
    <object type="ornament" x="9" y="1" model="bamboo"/>
    <object type="ornament" x="10" y="1" model="streetlamp"/>
    <object type="ornament" x="16" y="1" model="stone_lantern"/>
    <object type="ornament" x="18" y="1" model="great_wick"/>
    <object type="ornament" x="20" y="1" model="stone_lantern"/>
    <object type="ornament" x="1" y="2" model="bamboo"/>
    <object type="ornament" x="2" y="2" model="fern"/>
    <object type="vanishing_platform" x="4" y="2" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="vanishing_platform" x="5" y="2" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="6" y="2" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="8" y="2" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="9" y="2" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="ornament" x="11" y="2" model="streetlamp"/>
    <object type="torch" x="16" y="2"/>
    <object type="torch" x="20" y="2"/>
    <object type="vanishing_platform" x="3" y="3" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="10" y="3" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="ornament" x="16" y="3" model="stone_lantern"/>
    <object type="ornament" x="17" y="3" model="streetlamp"/>
    <object type="ornament" x="19" y="3" model="streetlamp"/>
    <object type="ornament" x="20" y="3" model="fern"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="vanishing_platform" x="3" y="4" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="fish" x="7" y="4"/>
    <object type="vanishing_platform" x="10" y="4" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="ornament" x="14" y="4" model="streetlamp"/>
    <object type="vanishing_platform" x="0" y="5" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="vanishing_platform" x="1" y="5" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="vanishing_platform" x="3" y="5" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="ornament" x="4" y="5" model="bush"/>
    <object type="ornament" x="9" y="5" model="fern"/>
    <object type="vanishing_platform" x="11" y="5" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="12" y="5" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="13" y="5" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="vanishing_platform" x="15" y="5" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="16" y="5" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="17" y="5" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="vanishing_platform" x="18" y="5" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="ornament" x="19" y="5" model="fern"/>
    <object type="ornament" x="0" y="6" model="fern"/>
    <object type="vanishing_platform" x="10" y="6" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="ornament" x="14" y="6" model="fern"/>
    <object type="ornament" x="18" y="6" model="bush"/>
    <object type="ornament" x="2" y="7" model="fern"/>
    <object type="ornament" x="5" y="7" model="bamboo"/>
    <object type="ornament" x="6" y="7" model="statue"/>
    <object type="ornament" x="7" y="7" model="pine"/>
    <object type="vanishing_platform" x="10" y="7" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="ornament" x="15" y="7" model="streetlamp"/>
    <object type="ornament" x="6" y="8" model="fountain"/>
    <object type="ornament" x="9" y="8" model="fern"/>
    <object type="vanishing_platform" x="11" y="8" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="12" y="8" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="13" y="8" trigger_controlled="true" surface="glass" minz="0" outline="false"/>
    <object type="vanishing_platform" x="14" y="8" trigger_controlled="true" surface="glass" outline="false"/>
    <object type="ornament" x="16" y="8" model="stone_lantern"/>
    <object type="ornament" x="17" y="8" model="bamboo"/>
    <object type="ornament" x="10" y="9" model="stone_lantern"/>
    <object type="ornament" x="15" y="9" model="fern"/>
  </objects>
</level>
