<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Four Winds" author="The Tumblewick authors" theme="purple" backdrop="rainbow" music="happy" notes="The high teleporter lets a hero out to the west only when friends stand north, south and east of it. For the bonus the box blocks the fourth way too, so that the last hero stays on the low teleporter and can walk over it." key_piece="teleporter">
  <tiles>
    <key symbol="2" type="floor" style="d" z="1"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="g" type="exit_gate" z="1"/>
    <key symbol="T" type="teleporter" color="cyan" z="2"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="t" type="teleporter" color="cyan"/>
    <key symbol=":" type="floor" style="b"/>
    <row>    2 212</row>
    <row>  211  g  2</row>
    <row>  111121222</row>
    <row>  21111T1112</row>
    <row>   1 2212 1</row>
    <row>  .,   1  ,.</row>
    <row> ~~,,,,,,,,.</row>
    <row>~~~..,###~~.</row>
    <row> ~~..,#t::~~</row>
    <row>   ..,,,.~~~</row>
    <row>    ....  ~</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="8" who="moss"/>
    <object type="hero" x="3" y="9" who="juno"/>
    <object type="hero" x="5" y="9"/>
    <object type="hero" x="5" y="10" who="bram"/>
    <object type="ornament" x="4" y="0" model="small_pyramid"/>
    <object type="ornament" x="6" y="0" model="pillar"/>
    <object type="exit" x="7" y="0"/>
    <object type="ornament" x="8" y="0" model="pillar"/>
    <object type="ornament" x="2" y="1" model="pillar"/>
    <object type="ornament" x="10" y="1" model="small_pyramid"/>
    <object type="wood_box" x="4" y="2"/>
    <object type="ornament" x="6" y="2" model="streetlamp"/>
    <object type="ornament" x="8" y="2" model="streetlamp"/>
    <object type="ornament" x="9" y="2" model="heather"/>
    <object type="ornament" x="10" y="2" model="pillar"/>
    <object type="ornament" x="2" y="3" model="topiary"/>
    <object type="coin" x="10" y="3"/>
    <object type="ornament" x="11" y="3" model="pillar"/>
    <object type="coin" x="3" y="4"/>
    <object type="ornament" x="5" y="4" model="topiary"/>
    <object type="ornament" x="6" y="4" model="rocks"/>
    <object type="ornament" x="8" y="4" model="heather"/>
    <object type="ornament" x="2" y="5" model="pine"/>
    <object type="coin" x="7" y="5"/>
    <object type="ornament" x="11" y="5" model="pine"/>
    <object type="fish" x="1" y="7"/>
    <object type="ornament" x="3" y="7" model="fountain"/>
    <object type="ornament" x="11" y="7" model="heather"/>
    <object type="bonus_coin" x="9" y="8"/>
    <object type="ornament" x="8" y="9" model="topiary"/>
    <object type="fish" x="10" y="9"/>
    <object type="ornament" x="4" y="10" model="topiary"/>
    <object type="ornament" x="7" y="10" model="topiary"/>
    <object type="timed_source" x="7" y="3" path="chime.ogg" volume="-16" interval_ms="7000"/>
    <object type="sign" x="6" y="9" text="A teleporter lets you out straight ahead. If that is blocked it tries back, then right, then left."/>
  </objects>
  <solution rules="1">rrus14trdrrudus14ts14turrus14ts14ts14t4ru3lds14trr3d5l4ds14tuu44tddll3drr3u44tddrr3drr3u44turr3u</solution>
  <solution rules="1" perfect="true">rrus14trdrrus14t4rus14turru3luurdldrrll3drr3drrurrllds14ts14tds14trrs14ts14tuu44ts14ts14t3u44tdll3drr3u44t3d5l3drr3u</solution>
</level>
