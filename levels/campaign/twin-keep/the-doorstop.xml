<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Doorstop" author="The Tumblewick authors" theme="wood">
  <!-- Prop the gate open from the inside, and the box that held it from the outside can come along too. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="r" type="floor_button" shape="square" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <row>H#####H######H</row>
    <row>#,,,,,#....Y.#</row>
    <row>#,b,y,#....###</row>
    <row>#,,,,,B.....#</row>
    <row>#,,,,,#.b...#</row>
    <row>##R####.....#</row>
    <row>#.....#~~~~~#</row>
    <row>...r..#~~~~~#</row>
    <row> .... #...G.#</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="8"/>
    <object type="wood_box" x="3" y="3"/>
    <object type="wood_box" x="10" y="4"/>
    <object type="coin" x="5" y="4"/>
    <object type="coin" x="7" y="8"/>
    <object type="bonus_coin" x="12" y="1"/>
    <object type="exit" x="11" y="8"/>
    <object type="sign" x="2" y="4" text="A round button works only while something rests on it. A box will do nicely."/>
    <object type="sign" x="2" y="7" text="A square button stays down for good, and opens the gates of its colour."/>
  </objects>
  <solution rules="1">u2rul2ururul2d2ru6rd2lu4l2u3ldld7r2du2rulul6dl4r</solution>
  <solution rules="1" perfect="true">u2rul2ururul2d2ru6rd2lu8lu2rd4r2u5r2l2d5l2uldld5r2du2rulul6dl4r</solution>
</level>
