<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Pairs Skating" author="The Tumblewick authors" theme="purple" backdrop="sky" music="nostalgic" notes="At once: two plates in the middle of two ice runs must be crossed within 0.8 seconds of each other. The first runs are alike, but the second is longer for Pip, who needs a head start.">
  <tiles>
    <key symbol="," type="floor" style="b"/>
    <key symbol="F" type="ice" corner="se"/>
    <key symbol="-" type="ice"/>
    <key symbol="7" type="ice" corner="sw"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="J" type="ice" corner="nw"/>
    <key symbol="L" type="ice" corner="ne"/>
    <row>,,,F-7,F-7,F-7,,</row>
    <row>#,#-~-~-~-~-~-#,,</row>
    <row>,,-J~L-J~L-J~L-,,</row>
    <row>~~~~~~~~~~~~~#~,,</row>
    <row>,,,,-------,,,,,,</row>
    <row>~~~~~~~~~~~~~#~~~</row>
    <row>,,,,-------,,,,,,</row>
    <row>~~#~~~~~~~~~~#~,,</row>
    <row>,,,,,-------,,,,,</row>
    <row>  #~~~   ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="4"/>
    <object type="hero" x="0" y="6" who="moss"/>
    <object type="exit" x="1" y="0"/>
    <object type="exit" x="1" y="8"/>
    <object type="weather" kind="snow"/>
    <object type="door" id="pip_first" x="13" y="4" locked="true" color="yellow"/>
    <object type="door" id="moss_first" x="13" y="6" locked="true" color="yellow"/>
    <object type="door" id="pip_last" x="1" y="1" locked="true" color="red"/>
    <object type="door" id="moss_last" x="2" y="8" locked="true" color="red"/>
    <object type="pressure_plate" x="7" y="4" on_activate="if:[moss_yellow.running]&amp;&amp;[pip_first.locked]:unlock:pip_first&amp;toggle:pip_first&amp;unlock:moss_first&amp;toggle:moss_first&amp;speak:In tune!|start_timer:pip_yellow" color="yellow" server_bound="true"/>
    <object type="timer_trigger" id="pip_yellow" delay_ms="800"/>
    <object type="pressure_plate" x="7" y="6" on_activate="if:[pip_yellow.running]&amp;&amp;[pip_first.locked]:unlock:pip_first&amp;toggle:pip_first&amp;unlock:moss_first&amp;toggle:moss_first&amp;speak:In tune!|start_timer:moss_yellow" color="yellow" server_bound="true"/>
    <object type="timer_trigger" id="moss_yellow" delay_ms="800"/>
    <object type="pressure_plate" x="8" y="0" on_activate="if:[moss_red.running]&amp;&amp;[pip_last.locked]:unlock:pip_last&amp;toggle:pip_last&amp;unlock:moss_last&amp;toggle:moss_last&amp;speak:In tune!|start_timer:pip_red" color="red" server_bound="true"/>
    <object type="timer_trigger" id="pip_red" delay_ms="800"/>
    <object type="pressure_plate" x="8" y="8" on_activate="if:[pip_red.running]&amp;&amp;[pip_last.locked]:unlock:pip_last&amp;toggle:pip_last&amp;unlock:moss_last&amp;toggle:moss_last&amp;speak:In tune!|start_timer:moss_red" color="red" server_bound="true"/>
    <object type="timer_trigger" id="moss_red" delay_ms="800"/>
    <object type="sign" x="3" y="4" text="Slide over both yellow plates at the same moment. Count to three! If you miss, try again on the way back."/>
    <object type="sign" x="3" y="6" text="Slide over both yellow plates at the same moment. Count to three! If you miss, try again on the way back."/>
    <object type="sign" x="15" y="2" text="Now the red plates. Pip has farther to slide, and needs a head start."/>
    <object type="sign" x="12" y="8" text="Now the red plates. Pip has farther to slide, and needs a head start."/>
    <object type="ornament" x="0" y="0" model="snowy_pine"/>
    <object type="ornament" x="2" y="0" model="snowy_pine"/>
    <object type="ornament" x="6" y="0" model="snowy_pine"/>
    <object type="ornament" x="10" y="0" model="snowy_pine"/>
    <object type="ornament" x="14" y="0" model="snowy_pine"/>
    <object type="ornament" x="15" y="0" model="snowman"/>
    <object type="ornament" x="16" y="1" model="snowy_pine"/>
    <object type="ornament" x="0" y="2" model="snowy_pine"/>
    <object type="ornament" x="16" y="2" model="snowman"/>
    <object type="fish" x="10" y="3"/>
    <object type="ornament" x="16" y="3" model="snowy_pine"/>
    <object type="ornament" x="16" y="4" model="streetlamp"/>
    <object type="fish" x="5" y="5"/>
    <object type="ornament" x="16" y="6" model="snowy_pine"/>
    <object type="fish" x="9" y="7"/>
    <object type="ornament" x="16" y="7" model="snowman"/>
    <object type="ornament" x="0" y="8" model="snowy_pine"/>
    <object type="ornament" x="16" y="8" model="streetlamp"/>
  </objects>
  <solution rules="1">3([@pip r @moss r]23t) [@pip r @moss r]107t 4([@pip r @moss r]23t) 2([@pip u @moss d]23t) 3([@moss l]23t) [@pip l]107t [@moss l]107t @moss 3l @pip uu</solution>
</level>
