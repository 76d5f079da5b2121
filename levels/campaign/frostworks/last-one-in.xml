<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Last One In" author="The Tumblewick authors" theme="purple" backdrop="stars" music="breezy" notes="The box that holds the gate plugs the tunnel, so it must come last with nobody behind it: one hero stops the belt while the other loads it and walks on ahead." key_piece="floor_button 10,6">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol=">" type="conveyor" dir="east" group="1"/>
    <key symbol="v" type="conveyor" dir="south" group="1"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="{" type="conveyor" dir="west" group="2"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="A" type="conveyor" dir="north" group="2"/>
    <key symbol="~" type="water"/>
    <key symbol="o" type="floor_button" shape="round" group="1"/>
    <key symbol="}" type="conveyor" dir="east" group="2"/>
    <row>  11 1    ,</row>
    <row> ,#..###,,G,</row>
    <row> ,#.&gt;&gt;v.##R#,</row>
    <row> ,..#.v###,{{</row>
    <row> ,#...&gt;&gt;&gt;&gt;r#A</row>
    <row>  ....#~~#~#A</row>
    <row>   #.#~~~#o}A</row>
    <row>    ,   ~~~~,</row>
    <row>         ,,</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="5"/>
    <object type="hero" x="5" y="5" who="moss"/>
    <object type="ornament" x="2" y="0" model="snowy_pine"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="5" y="0" model="snowy_pine"/>
    <object type="exit" x="10" y="0"/>
    <object type="ornament" x="1" y="1" model="snowy_pine"/>
    <object type="ornament" x="8" y="1" model="snowy_pine"/>
    <object type="ornament" x="9" y="1" model="streetlamp"/>
    <object type="ornament" x="11" y="1" model="streetlamp"/>
    <object type="ornament" x="1" y="2" model="streetlamp"/>
    <object type="wood_box" x="3" y="2"/>
    <object type="ornament" x="12" y="2" model="snowy_pine"/>
    <object type="ornament" x="1" y="3" model="snowman"/>
    <object type="ornament" x="1" y="4" model="snowy_pine"/>
    <object type="wood_box" x="4" y="4"/>
    <object type="wood_box" x="4" y="5"/>
    <object type="fish" x="7" y="6"/>
    <object type="ornament" x="4" y="7" model="snowman"/>
    <object type="fish" x="8" y="7"/>
    <object type="ornament" x="12" y="7" model="snowman"/>
    <object type="ornament" x="9" y="8" model="streetlamp"/>
    <object type="coin" x="10" y="8"/>
    <object type="sign" x="2" y="5" text="A box on the red button blocks the tunnel. Anything left on a stopped belt sets off when the belt starts again."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">s14tlds14trurls14tururs14trrs14tu53tdus14tus99tddus14tululds14t5ld3ls14tddrdds14trus14turs14trs14tuurs14t6r4duur3u44t4u</solution>
</level>
