<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Either Or" author="The Tumblewick authors" theme="jade" backdrop="forest" music="puzzly" on_start="toggle:way_out" notes="The lever that lets the box in also shuts the way out, so the box must hold the way in while you switch it back. For the bonus, the steel box takes over the plate and frees the wooden one for the pond." key_piece="pressure_plate">
  <tiles>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="d" type="floor" style="c" z="1"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="b" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="," type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="c"/>
    <row>  111    1%d%</row>
    <row> 11%%H===Hdbd1</row>
    <row> ....#...#.S.1</row>
    <row>....,,,,.#.,..</row>
    <row>....,#.,.#.,..</row>
    <row> ...,#...,,,..</row>
    <row> ~~..#...#....</row>
    <row> ~:~~  ~~  ..</row>
    <row> ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="4" who="bram"/>
    <object type="exit" x="11" y="0"/>
    <object type="wood_box" x="3" y="3"/>
    <object type="steel_box" x="11" y="5"/>
    <object type="bonus_coin" x="2" y="7"/>
    <object type="sign" x="1" y="4" text="The lever opens the blue gate, but shuts the blue door. Switch it off and they swap back."/>
    <object type="sign" x="6" y="3" text="A plate works while anything stands on it. Either this plate or the lever will hold the gate open."/>
    <object type="lever" id="lever" x="4" y="6" on_activate="lock:way_out" on_deactivate="unlock:way_out,toggle:way_out"/>
    <object type="pressure_plate" id="plate" x="7" y="4" color="blue"/>
    <object type="or_gate" id="either" inputs="lever,plate" on_activate="unlock:way_in,toggle:way_in" on_deactivate="lock:way_in"/>
    <object type="gate" id="way_in" x="5" y="3" locked="true"/>
    <object type="door" id="way_out" x="9" y="5" color="blue"/>
    <object type="ornament" x="2" y="0" model="palm"/>
    <object type="ornament" x="13" y="1" model="bamboo"/>
    <object type="ornament" x="3" y="0" model="stone_lantern"/>
    <object type="ornament" x="2" y="1" model="stone_lantern"/>
    <object type="ornament" x="13" y="2" model="fern"/>
    <object type="ornament" x="11" y="7" model="bush"/>
    <object type="ornament" x="1" y="1" model="bamboo"/>
    <object type="ornament" x="9" y="0" model="pillar"/>
    <object type="ornament" x="0" y="3" model="broken_pillar"/>
    <object type="ornament" x="12" y="7" model="rocks"/>
    <object type="fish" x="7" y="1"/>
    <object type="fish" x="3" y="7"/>
  </objects>
  <solution rules="1">rurrdrde14tulu3rurd3ldde14tuu4rddrr3uruu</solution>
  <solution rules="1" perfect="true">rurrdrde14tulu3rurd3ldde14tuurrddrurdrrurrd4ldluruu4lul5dlr4u5rddrr3uruu</solution>
</level>
