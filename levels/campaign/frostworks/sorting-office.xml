<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Sorting Office" author="The Tumblewick authors" theme="castle" backdrop="stars" music="puzzly" notes="The switch sends riders to the lava and the water by turns, so steel and wood must go in alternately, and Pip counts as a rider. For the bonus, ride it yourself in place of a box so that no wood is burnt." key_piece="conveyor 5,7">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="}" type="conveyor" dir="east" group="2"/>
    <key symbol="A" type="conveyor" dir="north" group="2"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <key symbol="V" type="conveyor" dir="south" group="2"/>
    <key symbol="." type="floor"/>
    <key symbol="{" type="conveyor" dir="west" group="2"/>
    <key symbol="(" type="conveyor" dir="west" group="2" switching="true"/>
    <row>   H###H</row>
    <row>  1#,,,##1</row>
    <row> ,1#,,,,#H1</row>
    <row>  ,#,,,,,#1</row>
    <row> }},,,,,##,,</row>
    <row> A###,#,,~~~</row>
    <row> A^^#V##~~~,</row>
    <row> .^{{(}}~~~.</row>
    <row> ,^^    ~.~</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="3"/>
    <object type="ornament" x="2" y="1" model="snowy_pine"/>
    <object type="ornament" x="9" y="1" model="snowy_pine"/>
    <object type="ornament" x="1" y="2" model="snowy_pine"/>
    <object type="ornament" x="2" y="2" model="snowy_pine"/>
    <object type="wood_box" x="4" y="2"/>
    <object type="wood_box" x="6" y="2"/>
    <object type="ornament" x="10" y="2" model="snowy_pine"/>
    <object type="ornament" x="2" y="3" model="streetlamp"/>
    <object type="steel_box" x="5" y="3"/>
    <object type="wood_box" x="7" y="3"/>
    <object type="ornament" x="10" y="3" model="snowman"/>
    <object type="steel_box" x="6" y="4"/>
    <object type="ornament" x="10" y="4" model="snowy_pine"/>
    <object type="ornament" x="11" y="4" model="snowy_pine"/>
    <object type="ornament" x="7" y="5" model="streetlamp"/>
    <object type="ornament" x="8" y="5" model="snowman"/>
    <object type="fish" x="11" y="5"/>
    <object type="ornament" x="11" y="6" model="streetlamp"/>
    <object type="bonus_coin" x="11" y="7"/>
    <object type="ornament" x="1" y="8" model="snowman"/>
    <object type="exit" x="9" y="8"/>
    <object type="sign" x="8" y="3" text="A switching conveyor turns round after every rider, box or not. Two steel boxes will fill lava."/>
  </objects>
  <solution rules="1">ldlruulduullddrdduuluur4d3urrdlul3duurrdluldd53tdlurrddrd</solution>
  <solution rules="1" perfect="true">ldlruulduullddrdduuluur4d3urrdlul3duurrdluldd53tdlururdd53tdlurrdd3rlld</solution>
</level>
