<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Arm's Length" author="The Tumblewick authors" theme="castle" backdrop="city" music="puzzly" notes="The cube that starts on its button is too close to the only lane, so it must be pushed off while another goes by. For the bonus, keep the two cubes at the door apart and sink both in the pond." key_piece="sticky_cube 7,4">
  <tiles>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="#" type="wall"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="~" type="water"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <row>      W###W</row>
    <row> 11  H##b,#</row>
    <row>.11. #,,,r#W#W</row>
    <row>...#;#,#,,RBY..</row>
    <row>~~;;;;,,,y.</row>
    <row>~;;;;; ,,,</row>
    <row>.;;;;</row>
    <row> ; ;;</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="6"/>
    <object type="hero" x="3" y="7" who="moss"/>
    <object type="ornament" x="8" y="0" model="statue"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="2" y="1" model="oak"/>
    <object type="ornament" x="0" y="2" model="pine"/>
    <object type="ornament" x="1" y="2" model="topiary"/>
    <object type="ornament" x="2" y="2" model="bush"/>
    <object type="ornament" x="3" y="2" model="oak"/>
    <object type="sticky_cube" x="7" y="2"/>
    <object type="sticky_cube" x="9" y="2"/>
    <object type="ornament" x="0" y="3" model="topiary"/>
    <object type="bonus_coin" x="1" y="3"/>
    <object type="ornament" x="2" y="3" model="topiary"/>
    <object type="ornament" x="4" y="3" model="streetlamp"/>
    <object type="exit" x="13" y="3"/>
    <object type="ornament" x="14" y="3" model="streetlamp"/>
    <object type="ornament" x="2" y="4" model="bush"/>
    <object type="ornament" x="3" y="4" model="fountain"/>
    <object type="sticky_cube" x="7" y="4"/>
    <object type="ornament" x="10" y="4" model="topiary"/>
    <object type="fish" x="0" y="5"/>
    <object type="ornament" x="5" y="5" model="topiary"/>
    <object type="sticky_cube" x="1" y="6"/>
    <object type="sticky_cube" x="3" y="6"/>
    <object type="sign" x="0" y="6" text="Sticky cubes that meet side by side turn to wall. A wall presses no button."/>
    <object type="sign" x="5" y="4" text="One cube already stands on the red button. Cubes may touch at their corners."/>
  </objects>
  <solution rules="1">ru3rurruus14tr3u3rdrrul3urdlds14trldds14tuddrs14trs14turrs14trs14trr44tu5r</solution>
  <solution rules="1" perfect="true">s14tus14trds14tlrrus14tuuds14tllrrurruus14t3udd3ru3rdrrul3urdlds14trldds14tuddrs14trs14turrs14trs14trr44tu5r</solution>
</level>
