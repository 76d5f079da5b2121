<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="After You" author="The Tumblewick authors" theme="garden" music="puzzly" notes="Nobody can get behind the box at the two corners, so a friend must be waiting there before it arrives." key_piece="floor_button 2,3">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="~" type="water"/>
    <key symbol="." type="floor"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <row> 11   H#####H</row>
    <row>H###H #:::::#</row>
    <row>#::###H#,#:::</row>
    <row>#:b,,,,,,#~~~</row>
    <row>#::#,~~~,#~~~</row>
    <row>H##H,~.B,~~~~:.</row>
    <row>#::#,..#,#::::</row>
    <row>#::R,,,#~##:::</row>
    <row> :: .,,...G:::</row>
    <row>    ,,r.</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="9"/>
    <object type="ornament" x="1" y="0" model="pine"/>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="12" y="2" model="streetlamp"/>
    <object type="fish" x="11" y="4"/>
    <object type="fish" x="5" y="5"/>
    <object type="ornament" x="13" y="5" model="pine"/>
    <object type="ornament" x="14" y="5" model="oak"/>
    <object type="ornament" x="10" y="6" model="fountain"/>
    <object type="wood_box" x="5" y="7"/>
    <object type="exit" x="12" y="7"/>
    <object type="ornament" x="7" y="8" model="bush"/>
    <object type="coin" x="9" y="8"/>
    <object type="ornament" x="13" y="8" model="flowers"/>
    <object type="hero" x="1" y="7" who="moss"/>
    <object type="coin" x="8" y="1"/>
    <object type="coin" x="1" y="2"/>
    <object type="sign" x="4" y="6" text="Boxes stick in tight corners, unless a friend is already waiting on the other side."/>
    <object type="sign" x="5" y="9" text="Moss is shut in! Stand on the button, then switch heroes and walk Moss out."/>
  </objects>
  <solution rules="1">s14trs14trrs14trr4ullulrds14tuuldl4uddrrurrs14t4rs14t4uds14trs14tdds14trs14tds14tds14tds14tds14tds14tds14tds14tds14trs14tds14trs14trs14trs14trs14tur44trur</solution>
</level>
