<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Strength in Numbers" author="The Tumblewick authors" theme="aztec" backdrop="warp" music="nostalgic" notes="The last one up needs the box on a plate, but then the lift can never come down again: so the box rides up first and is dropped on the plate from above. The bonus ledge needs four plates, so the box must lend its weight early and come off again." key_piece="steel_box">
  <tiles>
    <key symbol="5" type="floor" style="d" z="3"/>
    <key symbol="3" type="floor" style="b" z="3"/>
    <key symbol="4" type="floor" style="c" z="4"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="." type="floor"/>
    <key symbol="~" type="water"/>
    <row>    5 535</row>
    <row>   54  3 5</row>
    <row>  55453335</row>
    <row> 553,33335</row>
    <row> ...,..,..~</row>
    <row> ...,,,,.~~~</row>
    <row> ...,,...~~~</row>
    <row>  ....... ~</row>
    <row>   ..</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="5" who="moss"/>
    <object type="hero" x="3" y="6" who="juno"/>
    <object type="hero" x="7" y="6" who="bram"/>
    <object type="hero" x="4" y="7"/>
    <object type="ornament" x="4" y="0" model="pine"/>
    <object type="ornament" x="6" y="0" model="pillar"/>
    <object type="exit" x="7" y="0"/>
    <object type="ornament" x="8" y="0" model="pillar"/>
    <object type="ornament" x="3" y="1" model="small_pyramid"/>
    <object type="ornament" x="4" y="1" model="statue"/>
    <object type="ornament" x="9" y="1" model="small_pyramid"/>
    <object type="ornament" x="2" y="2" model="pillar"/>
    <object type="ornament" x="3" y="2" model="jars"/>
    <object type="bonus_coin" x="4" y="2"/>
    <object type="ornament" x="5" y="2" model="streetlamp"/>
    <object type="ornament" x="9" y="2" model="pillar"/>
    <object type="ornament" x="1" y="3" model="small_pyramid"/>
    <object type="ornament" x="2" y="3" model="pillar"/>
    <object type="ornament" x="9" y="3" model="jars"/>
    <object type="ornament" x="1" y="4" model="pine"/>
    <object type="ornament" x="3" y="4" model="rocks"/>
    <object type="ornament" x="5" y="4" model="rocks"/>
    <object type="ornament" x="9" y="4" model="broken_pillar"/>
    <object type="steel_box" x="5" y="5"/>
    <object type="fish" x="10" y="5"/>
    <object type="ornament" x="2" y="7" model="rocks"/>
    <object type="ornament" x="8" y="7" model="rocks"/>
    <object type="pressure_plate" x="2" y="6" on_activate="increment:load,send:weigh" on_deactivate="decrement:load,send:weigh" color="yellow"/>
    <object type="pressure_plate" x="7" y="4" on_activate="increment:load,send:weigh" on_deactivate="decrement:load,send:weigh" color="yellow"/>
    <object type="pressure_plate" x="6" y="7" on_activate="increment:load,send:weigh" on_deactivate="decrement:load,send:weigh" color="yellow"/>
    <object type="pressure_plate" x="6" y="2" on_activate="increment:load,send:weigh" on_deactivate="decrement:load,send:weigh" color="yellow"/>
    <object type="pressure_plate" x="8" y="2" on_activate="increment:load,send:weigh" on_deactivate="decrement:load,send:weigh" color="yellow"/>
    <object type="lift" id="stage1" x="4" y="3" minz="0" maxz="1" speed="150" wait_ms="0" automatic="false" surface="stone" on_arrive="send:weigh"/>
    <object type="lift" id="stage2" x="4" y="3" minz="0" maxz="2" speed="150" wait_ms="0" automatic="false" surface="stone" on_arrive="send:weigh"/>
    <object type="lift" id="stage3" x="4" y="3" minz="0" maxz="3" speed="150" wait_ms="0" automatic="false" surface="stone" on_arrive="send:weigh"/>
    <object type="lift" id="stage4" x="4" y="3" minz="0" maxz="4" speed="150" wait_ms="0" automatic="false" surface="stone" on_arrive="send:weigh"/>
    <object type="counter_trigger" id="load" required_count="99"/>
    <object type="display" text="Plates down: [load.current]"/>
    <object type="listener" message="weigh">
      <on_message>{
if ([load.current] &gt;= 1 &amp;&amp; [stage1.current_z] == 0) || ([load.current] &lt; 1 &amp;&amp; [stage1.current_z] == 1) {
  activate: stage1
}
if ([load.current] &gt;= 2 &amp;&amp; [stage2.current_z] == 0) || ([load.current] &lt; 2 &amp;&amp; [stage2.current_z] == 2) {
  activate: stage2
}
if ([load.current] &gt;= 3 &amp;&amp; [stage3.current_z] == 0) || ([load.current] &lt; 3 &amp;&amp; [stage3.current_z] == 3) {
  activate: stage3
}
if ([load.current] &gt;= 4 &amp;&amp; [stage4.current_z] == 0) || ([load.current] &lt; 4 &amp;&amp; [stage4.current_z] == 4) {
  activate: stage4
}
}</on_message>
    </object>
    <object type="sign" x="4" y="6" text="The lift stands one step higher for each plate that is down, above or below. The terrace is three steps up."/>
  </objects>
  <solution rules="1">4us14tlds14t3rds14tuus59tls14ts14ts14tds14ts14ts14tus14ts14ts14trs14ts14tlls14ts14truuddlls14tds14trrus59t3rs14ts14ts14tds14ts14ts14tus14ts14ts14trr3us14ts14ts14tus14ts14tds14tus14ts44trrs14ts14ts14trs14ts14tus14tds14ts14ts14tll3us14ts14trs14tus14ts14tus14ts14ts14trrs14ts14tlus14trs14ts14td3luus14ts14tds14ts14ts14tdrs14ts14tus59trrs14ts14t3u44ts14tr3u44ts14truu44tluu</solution>
  <solution rules="1" perfect="true">4us14tlds14t3rds14tuus59trrs14ts14ts14tds14ts14ts14tus14ts14ts14trr3us14tllurs14tulddruus14ts14ts14t3lds14ts14tus74tudls14ts14ts14tds14ts14trs14t3dlls14ts14ts14tddr4uddlls14trs14tus59t3rs14ts14ts14trs14ts14ts14tus14ts14ts14trr3us14ts14trs14tus14ts14tds14ts14ts14trrs14ts14tlus14trs14ts14tull3us14ts14tds14ts14ts14tdrs14ts14tus59trrs14ts14t3u44ts14tr3u44ts14truu44tluu</solution>
</level>
