<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Changing the Guard" author="The Tumblewick authors" theme="castle" backdrop="water" music="breezy" time="40" notes="Action: the bridges fall behind you, so one press of each timer must get both heroes through, and Moss must stop in mid-run to hold a gate. For the bonus, Pip stays behind at the first timer while Moss goes on alone." key_piece="floor_button 5,5;floor_button 13,6">
  <tiles>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="r" type="floor_button" shape="timer" color="red"/>
    <key symbol="~" type="water"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="=" type="bridge"/>
    <key symbol="y" type="floor_button" shape="timer" color="yellow"/>
    <key symbol="N" type="color_gate" color="green"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="2" type="floor" style="c" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="b" type="floor_button" shape="timer" color="blue"/>
    <key symbol="g" type="floor_button" shape="round" color="green"/>
    <row>W##W#W  W#W  W#W</row>
    <row>,r,#,#~~#,#~~#H#:</row>
    <row>,,,R,B==B,=y=NY::2</row>
    <row>,,,#~~~~~~~~~~~::#</row>
    <row> ~~~~~~~~~~~~~.:G.</row>
    <row>,,,#=b=~~~~~~~::::</row>
    <row>,,,R,~==B,,,YgY::</row>
    <row> ,,, ~~~~,R~~~~:</row>
    <row>         b..</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="2"/>
    <object type="hero" x="0" y="6" who="moss"/>
    <object type="ornament" x="2" y="0" model="statue"/>
    <object type="ornament" x="16" y="1" model="streetlamp"/>
    <object type="ornament" x="17" y="2" model="statue"/>
    <object type="ornament" x="2" y="3" model="topiary"/>
    <object type="fish" x="6" y="3"/>
    <object type="fish" x="2" y="4"/>
    <object type="fish" x="11" y="4"/>
    <object type="ornament" x="14" y="4" model="fountain"/>
    <object type="coin" x="15" y="4"/>
    <object type="exit" x="17" y="4"/>
    <object type="ornament" x="0" y="5" model="streetlamp"/>
    <object type="ornament" x="2" y="5" model="bush"/>
    <object type="ornament" x="14" y="5" model="topiary"/>
    <object type="ornament" x="17" y="5" model="bush"/>
    <object type="ornament" x="3" y="7" model="bush"/>
    <object type="ornament" x="9" y="7" model="topiary"/>
    <object type="fish" x="13" y="7"/>
    <object type="bonus_coin" x="10" y="8"/>
    <object type="ornament" x="11" y="8" model="topiary"/>
    <object type="time_capsule" x="4" y="1" seconds="20"/>
    <object type="time_capsule" x="9" y="1" seconds="20"/>
    <object type="time_capsule" x="11" y="6" seconds="20"/>
    <object type="sign" x="1" y="2" text="Each timer opens gates on both walks. Get both heroes ready before you cross a bridge."/>
  </objects>
  <solution rules="1">rs14trrs14turdrrs14trrurrd5rs14t8rs14trrs14t3rddrr44trruurr</solution>
  <solution rules="1" perfect="true">ruds14t4rurrd4rs14tud3rs14tddlruus14t5rs14trs14trrs14trrs14t4rs14trruurr44trddr</solution>
</level>
