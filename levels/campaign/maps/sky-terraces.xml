<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Sky Terraces" author="The Tumblewick authors" theme="aztec" backdrop="sky" music="nostalgic" endless="true" notes="The map of Sky Terraces: stairs from terrace to terrace, up to the temple.">
  <tiles>
    <key symbol="'" type="floor" z="4"/>
    <key symbol="~" type="water" z="4"/>
    <key symbol="a" type="floor" z="3"/>
    <key symbol="b" type="floor" z="2"/>
    <key symbol="=" type="floor" style="b" z="2"/>
    <key symbol="E" type="stairs" dir="east" z="2"/>
    <key symbol="c" type="floor" style="b" z="3"/>
    <key symbol="d" type="water" z="3"/>
    <key symbol="." type="blocked_floor" z="4"/>
    <key symbol="e" type="floor" z="1"/>
    <key symbol="f" type="blocked_floor" z="2"/>
    <key symbol="N" type="stairs" dir="north" z="1"/>
    <key symbol="g" type="water" z="1"/>
    <key symbol="h" type="stairs" dir="east" z="3"/>
    <key symbol="i" type="floor" style="b" z="4"/>
    <key symbol="j" type="blocked_floor" z="1"/>
    <key symbol="k" type="floor" style="b" z="1"/>
    <key symbol="l" type="water" z="2"/>
    <key symbol="m" type="water"/>
    <key symbol="n" type="stairs" dir="north"/>
    <key symbol="o" type="stairs" dir="north" z="2"/>
    <key symbol="p" type="floor" style="b"/>
    <key symbol="q" type="floor"/>
    <key symbol="r" type="blocked_floor"/>
    <key symbol="s" type="void" z="2"/>
    <row>        '~'     '''''</row>
    <row>    a a '~'     '''''</row>
    <row>   bb==Ecdcca aa'..''</row>
    <row> ebbfNgg ddcddchiii'</row>
    <row> eejekgg llcddcdddd</row>
    <row> ekkkkg  lacccclllm</row>
    <row>ejnmmmm    ob  gg</row>
    <row>pppmmmm   b=     b</row>
    <row>qrqmmmm   b=sss==b</row>
    <row> qqmm      b   fb</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="7"/>
    <object type="travelpoint" x="2" y="7" dest_map="brams-doorstep"/>
    <object type="travelpoint" x="5" y="5" dest_map="either-or"/>
    <object type="travelpoint" x="5" y="2" dest_map="temple-chimes"/>
    <object type="travelpoint" x="10" y="2" dest_map="the-glass-floor"/>
    <object type="travelpoint" x="11" y="5" dest_map="the-glass-ferry"/>
    <object type="travelpoint" x="14" y="4" dest_map="over-your-head"/>
    <object type="travelpoint" x="18" y="3" dest_map="ups-and-downs"/>
    <object type="travelpoint" x="11" y="8" dest_map="borrowed-keys"/>
    <object type="travelpoint" x="16" y="8" dest_map="in-the-balance"/>
    <object type="ornament" x="8" y="0" model="palm"/>
    <object type="ornament" x="10" y="0" model="palm"/>
    <object type="ornament" x="16" y="0" model="palm"/>
    <object type="ornament" x="20" y="0" model="palm"/>
    <object type="ornament" x="4" y="1" model="palm"/>
    <object type="ornament" x="6" y="1" model="small_pyramid"/>
    <object type="ornament" x="8" y="1" model="square_pillar"/>
    <object type="ornament" x="10" y="1" model="square_pillar"/>
    <object type="ornament" x="16" y="1" model="square_pillar"/>
    <object type="ornament" x="18" y="1" model="large_pyramid"/>
    <object type="ornament" x="20" y="1" model="square_pillar"/>
    <object type="ornament" x="3" y="2" model="palm"/>
    <object type="ornament" x="4" y="2" model="square_pillar"/>
    <object type="vanishing_platform" x="6" y="2" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="8" y="2" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="9" y="2" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="11" y="2" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="ornament" x="12" y="2" model="fern"/>
    <object type="ornament" x="14" y="2" model="palm"/>
    <object type="ornament" x="15" y="2" model="streetlamp"/>
    <object type="ornament" x="16" y="2" model="fern"/>
    <object type="ornament" x="20" y="2" model="fern"/>
    <object type="ornament" x="1" y="3" model="palm"/>
    <object type="ornament" x="2" y="3" model="small_pyramid"/>
    <object type="vanishing_platform" x="11" y="3" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="14" y="3" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="16" y="3" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="17" y="3" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="ornament" x="19" y="3" model="fern"/>
    <object type="ornament" x="1" y="4" model="square_pillar"/>
    <object type="ornament" x="2" y="4" model="fern"/>
    <object type="ornament" x="4" y="4" model="fern"/>
    <object type="vanishing_platform" x="5" y="4" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="fish" x="9" y="4"/>
    <object type="vanishing_platform" x="11" y="4" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="ornament" x="1" y="5" model="jars"/>
    <object type="vanishing_platform" x="2" y="5" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="3" y="5" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="4" y="5" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="ornament" x="10" y="5" model="fern"/>
    <object type="vanishing_platform" x="12" y="5" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="13" y="5" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="14" y="5" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="fish" x="16" y="5"/>
    <object type="ornament" x="0" y="6" model="palm"/>
    <object type="ornament" x="12" y="6" model="fern"/>
    <object type="vanishing_platform" x="0" y="7" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" x="1" y="7" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="fish" x="4" y="7"/>
    <object type="ornament" x="10" y="7" model="fern"/>
    <object type="vanishing_platform" x="11" y="7" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="ornament" x="17" y="7" model="square_pillar"/>
    <object type="ornament" x="0" y="8" model="fern"/>
    <object type="ornament" x="2" y="8" model="fern"/>
    <object type="ornament" x="10" y="8" model="fern"/>
    <object type="vanishing_platform" x="12" y="8" trigger_controlled="true" surface="glass" minz="2" outline="false"/>
    <object type="vanishing_platform" x="13" y="8" trigger_controlled="true" surface="glass" minz="2" outline="false"/>
    <object type="vanishing_platform" x="14" y="8" trigger_controlled="true" surface="glass" minz="2" outline="false"/>
    <object type="vanishing_platform" x="15" y="8" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="ornament" x="17" y="8" model="jars"/>
    <object type="ornament" x="11" y="9" model="jars"/>
    <object type="ornament" x="16" y="9" model="jars"/>
  </objects>
</level>
