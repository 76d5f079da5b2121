<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Changing Places" author="The Tumblewick authors" theme="spooky" backdrop="lava" music="dark" notes="The exit is on the shadow's bank and its button is on yours, so build one bridge from both ends and then change places with the shadow without ever meeting it. For the bonus it must first hold the blue button while you walk away from the river." key_piece="shadow;wood_box 4,4;wood_box 10,5">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <row>  ...#.  . ..</row>
    <row>  .#B#   ###</row>
    <row> .#...#,,,,#.</row>
    <row> #....~~,,b,##;</row>
    <row> .....~~,,,,R;;</row>
    <row> #r...~~,,,,#~;</row>
    <row> ~....  ,,,,~~</row>
    <row> ~~~.    , ~~</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="6"/>
    <object type="ornament" x="2" y="0" model="dead_tree"/>
    <object type="ornament" x="3" y="0" model="streetlamp"/>
    <object type="bonus_coin" x="4" y="0"/>
    <object type="ornament" x="6" y="0" model="statue"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="11" y="0" model="large_mushroom"/>
    <object type="ornament" x="12" y="0" model="dead_tree"/>
    <object type="ornament" x="2" y="1" model="dead_tree"/>
    <object type="ornament" x="1" y="2" model="dead_tree"/>
    <object type="ornament" x="7" y="2" model="statue"/>
    <object type="ornament" x="12" y="2" model="dead_tree"/>
    <object type="ornament" x="11" y="3" model="stump"/>
    <object type="ornament" x="14" y="3" model="streetlamp"/>
    <object type="ornament" x="1" y="4" model="heather"/>
    <object type="wood_box" x="4" y="4"/>
    <object type="ornament" x="5" y="4" model="gravestone"/>
    <object type="shadow" x="8" y="4"/>
    <object type="exit" x="14" y="4"/>
    <object type="ornament" x="3" y="5" model="gravestone"/>
    <object type="wood_box" x="10" y="5"/>
    <object type="ornament" x="14" y="5" model="reeds"/>
    <object type="ornament" x="2" y="6" model="reeds"/>
    <object type="ornament" x="5" y="6" model="heather"/>
    <object type="ornament" x="11" y="6" model="small_mushrooms"/>
    <object type="ornament" x="4" y="7" model="reeds"/>
    <object type="ornament" x="9" y="7" model="gravestone"/>
    <object type="fish" x="12" y="7"/>
    <object type="sign" x="3" y="6" text="The river is two boxes wide, and only one box is on your side of it."/>
    <object type="weather" kind="lightning"/>
  </objects>
  <solution rules="1">ruulu3rluldludlrurdldlrru5rdruuld3lrrddu3rdldluldrrulrru3r</solution>
  <solution rules="1" perfect="true">ruululdduururuuddlddlduru3rlulldlrurdldlrru5rdruuld3lrrddu3rdldluldrrulrru3r</solution>
</level>
