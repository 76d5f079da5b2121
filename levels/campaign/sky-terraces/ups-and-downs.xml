<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Ups and Downs" author="The Tumblewick authors" theme="wood" backdrop="forest" on_start="activate:loft_lift">
  <!-- The raised yard lift is the bridge to the lowered loft lift. The near goal is where you stand to load that one, so it is filled last. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="2" type="floor" style="c" z="2"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="T" type="stairs" dir="north" z="1"/>
    <key symbol="%" type="wall" z="2"/>
    <key symbol="~" type="water"/>
    <key symbol="=" type="water" z="1"/>
    <row>  %%%%%%%</row>
    <row> %2222222%%</row>
    <row> 2222221222</row>
    <row> 1T1===111</row>
    <row>11111.11111</row>
    <row> S.....111</row>
    <row>...........</row>
    <row>  ...~...</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="6"/>
    <object type="sign" x="7" y="7" text="The lever works both lifts: as one goes up, the other comes down."/>
    <object type="crate" x="6" y="6"/>
    <object type="crate" x="3" y="5"/>
    <object type="goal" x="8" y="2"/>
    <object type="goal" x="7" y="5"/>
    <object type="lever" id="lever" x="2" y="5" on_activate="activate:yard_lift,activate:loft_lift" on_deactivate="activate:yard_lift,activate:loft_lift" color="red"/>
    <object type="lift" id="yard_lift" x="5" y="4" minz="0" maxz="1" automatic="false"/>
    <object type="lift" id="loft_lift" x="7" y="2" minz="1" maxz="2" automatic="false"/>
    <object type="source" id="radio" x="10" y="4" path="radio.ogg" volume="-10"/>
    <object type="fish" x="5" y="3"/>
    <object type="ornament" x="10" y="4" model="large_box"/>
    <object type="ornament" x="10" y="2" model="large_box"/>
    <object type="ornament" x="0" y="4" model="pine"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="ornament" x="10" y="6" model="streetlamp"/>
    <object type="ornament" x="1" y="2" model="flowers"/>
    <object type="ornament" x="0" y="6" model="flowers"/>
  </objects>
  <solution rules="1">lu2ld2lu2rdru2le 40t 2lu6ru2rdldl2u3d3ldlulue 40t 2rdru2le 40t 2lu5rd3le 40t 2lur2u5r2d</solution>
</level>
