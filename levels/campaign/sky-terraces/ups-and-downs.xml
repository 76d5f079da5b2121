<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Ups and Downs" author="The Tumblewick authors" theme="aztec" backdrop="sky" music="nostalgic" on_start="activate:loft_lift" notes="The raised yard lift is the bridge to the lowered loft lift, and the near goal is where you stand to load that one, so it is filled last." key_piece="lift 5,4">
  <tiles>
    <key symbol="2" type="floor" z="2"/>
    <key symbol="&amp;" type="wall" z="2"/>
    <key symbol="f" type="floor" style="c" z="2"/>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="T" type="stairs" dir="north" z="1"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="b" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <row>  22&amp;&amp;&amp;&amp;&amp;2</row>
    <row> 22fffff22&amp;2</row>
    <row> 2fffff1222</row>
    <row> 1T1===111</row>
    <row>11bbb.bbbb1</row>
    <row> S.....111</row>
    <row>..::::::...</row>
    <row>  ...~.:.</row>
  </tiles>
  <objects>
    <object type="crate" x="6" y="6"/>
    <object type="crate" x="3" y="5"/>
    <object type="goal" x="8" y="2"/>
    <object type="goal" x="7" y="5"/>
    <object type="lever" id="lever" x="2" y="5" on_activate="activate:yard_lift,activate:loft_lift" on_deactivate="activate:yard_lift,activate:loft_lift" color="red"/>
    <object type="lift" id="yard_lift" x="5" y="4" minz="0" maxz="1" automatic="false"/>
    <object type="lift" id="loft_lift" x="7" y="2" minz="1" maxz="2" automatic="false"/>
    <object type="source" id="fountain" x="10" y="4" path="brook.ogg" volume="-10"/>
    <object type="hero" x="7" y="6" who="bram"/>
    <object type="sign" x="6" y="7" text="The lever works both lifts: as one goes up, the other comes down."/>
    <object type="sign" x="7" y="7" text="There is no exit here. Push a crate on to each goal to win."/>
    <object type="fish" x="5" y="3"/>
    <object type="ornament" x="10" y="4" model="fountain"/>
    <object type="ornament" x="10" y="2" model="statue"/>
    <object type="ornament" x="0" y="4" model="palm"/>
    <object type="ornament" x="2" y="0" model="palm"/>
    <object type="ornament" x="11" y="1" model="palm"/>
    <object type="ornament" x="1" y="3" model="pillar"/>
    <object type="ornament" x="10" y="6" model="broken_pillar"/>
    <object type="ornament" x="1" y="2" model="fern"/>
    <object type="ornament" x="0" y="6" model="jars"/>
    <object type="ornament" x="1" y="1" model="jars"/>
    <object type="ornament" x="3" y="0" model="small_pyramid"/>
    <object type="ornament" x="9" y="0" model="small_pyramid"/>
  </objects>
  <solution rules="1">lulldllurrdrulle14tllu6rurrdldluu3d3ldlulue14trrdrulle14tllu5rd3le14tlluruu5rdd</solution>
</level>
