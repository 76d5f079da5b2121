<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Set in Stone" author="The Tumblewick authors" theme="castle" backdrop="stars" music="puzzly" notes="The way out lies to the side of the teleporter, so the red gate must be shut, and the only way to get the cornered cube off its button is to turn it to wall. For the bonus, take both heroes through while both gates are shut." key_piece="sticky_cube 12,4;floor_button 1,5">
  <tiles>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="T" type="teleporter" color="magenta"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <row>       W#W####W</row>
    <row> ..  H##y#,,,r#</row>
    <row>H##H #.Y:#,,,,H</row>
    <row>#,,#.  #TR,,,,,</row>
    <row>#,,,T   B ,,,#</row>
    <row>.r,,,   ; b,,,</row>
    <row> .,     ;</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="6"/>
    <object type="hero" x="2" y="6" who="moss"/>
    <object type="ornament" x="11" y="0" model="statue"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="2" y="1" model="pine"/>
    <object type="sticky_cube" x="13" y="1"/>
    <object type="bonus_coin" x="6" y="2"/>
    <object type="ornament" x="10" y="2" model="topiary"/>
    <object type="ornament" x="12" y="2" model="topiary"/>
    <object type="ornament" x="13" y="2" model="bush"/>
    <object type="ornament" x="4" y="3" model="streetlamp"/>
    <object type="ornament" x="14" y="3" model="streetlamp"/>
    <object type="sticky_cube" x="2" y="4"/>
    <object type="sticky_cube" x="12" y="4"/>
    <object type="ornament" x="0" y="5" model="streetlamp"/>
    <object type="ornament" x="4" y="5" model="bush"/>
    <object type="ornament" x="13" y="5" model="bush"/>
    <object type="exit" x="8" y="6"/>
    <object type="weather" kind="snow"/>
    <object type="sign" x="2" y="5" text="The cube in the far corner stands on a red button. An open gate is not always a help."/>
  </objects>
  <solution rules="1">urru5rs14turu3rddrul3uls14tldluud3ldllurr53trrlls14trddrds14tds14tluldus14tlls14tlls14turs14trs14trs14tds14trs14td44tdd</solution>
  <solution rules="1" perfect="true">urru5rs14turu3rddrul3uls14tldluud3ldllurr53trrlls14trddrds14tds14tluls14tlls14tlls14turs14trus14trrllrrds14tdds14tdlls14trrdulls14turs14trs14trs14tds14trs14td44tdd</solution>
</level>
