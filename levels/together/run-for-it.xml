<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Run for It" author="The Tumblewick authors" theme="cave" backdrop="lava" music="dark" notes="At once: each hero rolls the sphere that blocks the other out of the way. Then one push sets all four red spheres rolling, and both must reach the far turning before the spheres behind them plug it.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="^" type="lava"/>
    <key symbol="=" type="bridge" over="lava" crossings="9"/>
    <row> .#,#......#   .:.</row>
    <row> ##,......,.  ^^:#</row>
    <row> ^#,#^....,^^^^^:#</row>
    <row>#^^=^^^^^##^^^^^:#</row>
    <row>,,,,,,,,,,,,,,,,,,</row>
    <row>^^^^^^^^^#^^^^^^##</row>
    <row>,,,,,,,,,,,,,,,,,,</row>
    <row>^^^=^^^^^##^^^^^:#</row>
    <row> ^#,#^....,^^^^^:^</row>
    <row> ##,......,#  ^^:^</row>
    <row> .#,#.......   ^^^</row>
  </tiles>
  <objects>
    <object type="hero" x="6" y="1"/>
    <object type="hero" x="6" y="9" who="moss"/>
    <object type="exit" x="16" y="1"/>
    <object type="exit" x="16" y="9"/>
    <object type="link_sphere" x="3" y="1" color="yellow"/>
    <object type="link_sphere" x="10" y="9" color="yellow"/>
    <object type="link_sphere" x="3" y="9" color="blue"/>
    <object type="link_sphere" x="10" y="1" color="blue"/>
    <object type="link_sphere" x="0" y="4" color="red"/>
    <object type="link_sphere" x="8" y="4" color="red"/>
    <object type="link_sphere" x="0" y="6" color="red"/>
    <object type="link_sphere" x="8" y="6" color="red"/>
    <object type="pressure_plate" id="north_mark" x="7" y="4" server_bound="true"/>
    <object type="pressure_plate" id="south_mark" x="7" y="6" server_bound="true"/>
    <object type="door" id="north_door" x="9" y="4" locked="true" color="green"/>
    <object type="door" id="south_door" x="9" y="6" locked="true" color="green"/>
    <object type="and_gate" inputs="north_mark,south_mark" on_activate="if:[north_door.locked]:unlock:north_door&amp;toggle:north_door&amp;unlock:south_door&amp;toggle:south_door&amp;speak:Count to three, push, and both run!" server_bound="true"/>
    <object type="sign" x="7" y="1" text="Push one sphere, and every sphere of its colour rolls the same way."/>
    <object type="sign" x="7" y="9" text="Push one sphere, and every sphere of its colour rolls the same way."/>
    <object type="sign" x="3" y="2" text="Stand on both green plates, and look behind you. Once anyone pushes, run to the far end and turn off!"/>
    <object type="sign" x="3" y="8" text="Stand on both green plates, and look behind you. Once anyone pushes, run to the far end and turn off!"/>
    <object type="ornament" x="1" y="0" model="stalagmites"/>
    <object type="ornament" x="5" y="0" model="stalagmites"/>
    <object type="ornament" x="15" y="0" model="small_mushrooms"/>
    <object type="ornament" x="17" y="0" model="stalagmites"/>
    <object type="ornament" x="11" y="1" model="rocks"/>
    <object type="ornament" x="9" y="2" model="stalagmites"/>
    <object type="ornament" x="9" y="8" model="rocks"/>
    <object type="ornament" x="1" y="10" model="stalagmites"/>
    <object type="ornament" x="5" y="10" model="stalagmites"/>
    <object type="ornament" x="11" y="10" model="rocks"/>
  </objects>
  <solution rules="1">3([@pip r @moss r]23t) [@pip u @moss d]23t [@pip r @moss r]23t [@pip d @moss u]23t 7([@pip l @moss l]23t) 3([@pip d @moss u]23t) 4([@pip r @moss r]23t) 50t [@pip r]23t [@moss r]23t 8([@pip r @moss r]23t) 3([@pip u @moss d]23t)</solution>
</level>
