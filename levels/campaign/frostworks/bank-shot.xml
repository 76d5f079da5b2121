<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Bank Shot" author="The Tumblewick authors" theme="purple" backdrop="warp" music="puzzly" notes="No straight push can leave all three spheres on their buttons, so line them up for one last push that the ice turns three different ways." key_piece="ice 1,1;ice 2,2 1,2">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="F" type="ice" corner="se"/>
    <key symbol="_" type="ice"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="J" type="ice" corner="nw"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol=";" type="floor" style="d"/>
    <row>  11 1,1 1</row>
    <row> F__,r#,.,</row>
    <row>,__,,,b,,</row>
    <row> __.,#,,,,</row>
    <row>,......,.</row>
    <row> #....#.._</row>
    <row> .y.#..#_J</row>
    <row>   R##</row>
    <row>   BY;,</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="5"/>
    <object type="ornament" x="2" y="0" model="snowy_pine"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="5" y="0" model="snowy_pine"/>
    <object type="ornament" x="6" y="0" model="rainbow_statue"/>
    <object type="ornament" x="7" y="0" model="snowy_pine"/>
    <object type="ornament" x="9" y="0" model="snowy_pine"/>
    <object type="ornament" x="8" y="1" model="broken_pillar"/>
    <object type="ornament" x="9" y="1" model="snowy_pine"/>
    <object type="ornament" x="0" y="2" model="snowy_pine"/>
    <object type="ornament" x="3" y="2" model="snowman"/>
    <object type="ornament" x="9" y="3" model="snowman"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="link_sphere" x="2" y="4" color="green"/>
    <object type="link_sphere" x="3" y="4" color="green"/>
    <object type="link_sphere" x="6" y="4" color="green"/>
    <object type="ornament" x="7" y="4" model="snowman"/>
    <object type="exit" x="5" y="8"/>
    <object type="ornament" x="6" y="8" model="streetlamp"/>
    <object type="sign" x="8" y="5" text="The ice can turn a sphere or send it back. Keep out of its way."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">uullull3dluddll53trururud63t3luddu103tr63trdrudldlruululd63tddrdl63tldlurd78tddrr</solution>
</level>
