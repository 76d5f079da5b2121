<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="In the Balance" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" on_start="activate:west_pan" notes="Nobody is left to lift the last hero, who must ride down with a box as ballast and throw it overboard." key_piece="steel_box 2,3">
  <tiles>
    <key symbol="1" type="floor" style="d" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="d" type="floor" style="d" z="1"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="." type="floor"/>
    <row>  1%%%%%d%</row>
    <row> 1%dddd%d%1</row>
    <row> %11dddddd%</row>
    <row> 11::d::111</row>
    <row> S.::.::.</row>
    <row>...... ...</row>
  </tiles>
  <objects>
    <object type="hero" id="juno" x="6" y="2" who="juno"/>
    <object type="hero" id="bram" x="8" y="5" who="bram"/>
    <object type="steel_box" x="2" y="3"/>
    <object type="steel_box" x="8" y="2"/>
    <object type="exit" x="8" y="0"/>
    <object type="lift" id="west_pan" minx="3" maxx="4" miny="3" maxy="4" speed="300" automatic="false" surface="stone" on_arrive="send:weigh:10"/>
    <object type="detector" id="west_scale" minx="3" maxx="4" miny="3" maxy="4">
      <watch who="hero" on_enter="add:west_load,1,send:load" on_leave="add:west_load,-1,send:load"/>
      <watch who="box" on_enter="add:west_load,2,send:load" on_leave="add:west_load,-2,send:load"/>
    </object>
    <object type="counter_trigger" id="west_load" x="3" y="0" required_count="99"/>
    <object type="display" id="west_display" x="4" y="0" text="West pan: [west_load.current]"/>
    <object type="lift" id="east_pan" minx="6" maxx="7" miny="3" maxy="4" speed="300" automatic="false" surface="stone"/>
    <object type="detector" id="east_scale" minx="6" maxx="7" miny="3" maxy="4">
      <watch who="hero" on_enter="add:east_load,1,send:load" on_leave="add:east_load,-1,send:load"/>
      <watch who="box" on_enter="add:east_load,2,send:load" on_leave="add:east_load,-2,send:load"/>
    </object>
    <object type="counter_trigger" id="east_load" x="5" y="0" required_count="99"/>
    <object type="display" id="east_display" x="6" y="0" text="East pan: [east_load.current]"/>
    <!-- The heroes hold still while the pans move, so nobody can dash across a sinking one. Their order keeps control where it is. -->
    <object type="listener" id="steady" x="2" y="2" message="load">
      <on_message>{
        if ([west_load.current] &gt; [east_load.current] &amp;&amp; [west_pan.z] == 1) || ([east_load.current] &gt; [west_load.current] &amp;&amp; [east_pan.z] == 1) {
          if [bram.controlled] {
            disable: juno
            disable: bram
          } else {
            disable: bram
            disable: juno
          }
          send: weigh: 10
        }
      }</on_message>
    </object>
    <object type="listener" id="beam" x="3" y="2" message="weigh">
      <on_message>{
        if ([west_load.current] &gt; [east_load.current] &amp;&amp; [west_pan.z] == 1) || ([east_load.current] &gt; [west_load.current] &amp;&amp; [east_pan.z] == 1) {
          activate: west_pan
          activate: east_pan
        } elseif [bram.controlled] {
          enable: bram
          enable: juno
        } else {
          enable: juno
          enable: bram
        }
      }</on_message>
    </object>
    <object type="source" id="fountain" x="5" y="4" path="brook.ogg" volume="-12"/>
    <object type="sign" x="6" y="2" text="The heavier pan sinks and lifts the other, and a tie moves nothing. A hero weighs 1, and a steel box 2."/>
    <object type="ornament" x="5" y="4" model="fountain"/>
    <object type="ornament" x="10" y="3" model="palm"/>
    <object type="ornament" x="0" y="5" model="bamboo"/>
    <object type="ornament" x="1" y="1" model="bamboo"/>
    <object type="ornament" x="9" y="5" model="broken_pillar"/>
    <object type="ornament" x="2" y="4" model="fern"/>
    <object type="ornament" x="8" y="4" model="fern"/>
    <object type="ornament" x="2" y="2" model="fern"/>
    <object type="ornament" x="3" y="2" model="fern"/>
    <object type="ornament" x="3" y="1" model="stone_lantern"/>
    <object type="ornament" x="2" y="0" model="pillar"/>
    <object type="ornament" x="10" y="1" model="pillar"/>
  </objects>
  <solution rules="1">lds14tluus14tldd3luurlddrrus14trrulldlluurdldrurds14tdlluurrdruruuld4ruu44tduuruu</solution>
</level>
