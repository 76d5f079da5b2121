<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="After You" author="The Tumblewick authors" theme="garden">
  <!-- Nobody can get behind the box at the two corners, so a friend must be waiting there before it arrives. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <row>      H#####H</row>
    <row>##### #.....#</row>
    <row>#..#####,#..#</row>
    <row>#.b,,,,,,#~~#</row>
    <row>#..#,~~~,#~~#</row>
    <row>####,~.B,~~###</row>
    <row>#..#,..#,##::#</row>
    <row>#..R,,,#~##::#</row>
    <row> .. .,,#..G::</row>
    <row>    .,r.</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="9"/>
    <object type="hero" x="1" y="6" who="moss"/>
    <object type="wood_box" x="5" y="7"/>
    <object type="coin" x="8" y="1"/>
    <object type="coin" x="1" y="2"/>
    <object type="coin" x="9" y="8"/>
    <object type="exit" x="12" y="6"/>
    <object type="sign" x="4" y="6" text="Boxes stick in tight corners, unless a friend is already waiting on the other side."/>
    <object type="sign" x="5" y="9" text="Moss is shut in! Stand on the button, then switch heroes and walk Moss out."/>
  </objects>
  <solution rules="1">2r s d3r4u2lulrd s 2uldl4u2d2ru2r4ud s 5r s 6d4r2u r5d4r2u</solution>
</level>
