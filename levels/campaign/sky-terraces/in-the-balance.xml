<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="In the Balance" author="The Tumblewick authors" theme="aztec" backdrop="water" on_start="activate:west_pan">
  <!-- Nobody is left to lift the last hero, who must ride down with a box as ballast and throw it overboard. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="H" type="wall" height="1.5" z="1"/>
    <row>  H%%%%H1H</row>
    <row> H%1111%1%H</row>
    <row> %%%111111%</row>
    <row> 11,,1,,111</row>
    <row> S.,,.,,.</row>
    <row>...... ...</row>
  </tiles>
  <objects>
    <object type="hero" id="pip" x="6" y="2"/>
    <object type="hero" id="moss" x="8" y="5" who="moss"/>
    <object type="steel_box" x="2" y="3"/>
    <object type="steel_box" x="8" y="2"/>
    <object type="exit" x="8" y="0"/>
    <object type="sign" x="6" y="2" text="The heavier pan sinks and lifts the other. A tie moves nothing. A hero weighs 1, and a steel box 2."/>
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
          if [moss.controlled] {
            disable: pip
            disable: moss
          } else {
            disable: moss
            disable: pip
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
        } elseif [moss.controlled] {
          enable: moss
          enable: pip
        } else {
          enable: pip
          enable: moss
        }
      }</on_message>
    </object>
    <object type="source" id="fountain" x="5" y="4" path="brook.ogg" volume="-12"/>
    <object type="ornament" x="5" y="4" model="fountain"/>
    <object type="ornament" x="10" y="3" model="palm"/>
    <object type="ornament" x="0" y="5" model="palm"/>
    <object type="ornament" x="9" y="5" model="broken_pillar"/>
    <object type="ornament" x="2" y="4" model="flowers"/>
    <object type="ornament" x="8" y="4" model="flowers"/>
    <object type="ornament" x="3" y="1" model="small_pyramid"/>
  </objects>
  <solution rules="1">ld s l2u s l2d3l2url2d2ru s 2ru2ld2l2urdldrurd s d2l2u2rdrur2uld4r2ud2ur2u</solution>
</level>
