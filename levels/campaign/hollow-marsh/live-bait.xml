<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Live Bait" author="The Tumblewick authors" theme="spooky" backdrop="water" music="spooky" notes="The chomper wants only Moss, so from the far bank he draws it out of the way while Pip moves the box, then leads it onto the blue button, and must be the last to leave." key_piece="chomper;plasma_box">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol=";" type="floor" style="d"/>
    <row>  .~#, ,#.</row>
    <row> .~~,,r,,####.</row>
    <row> ..~b,,,,,RBR.</row>
    <row> ..~,,,,,,#~~.</row>
    <row>  .~,,,,,~~~~</row>
    <row> ..~~~~~~~##.</row>
    <row>  ;;;;...R;;</row>
    <row>   ;  . .#;</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="1"/>
    <object type="hero" x="2" y="2" who="moss"/>
    <object type="ornament" x="2" y="0" model="dead_tree"/>
    <object type="ornament" x="5" y="0" model="statue"/>
    <object type="ornament" x="7" y="0" model="large_mushroom"/>
    <object type="ornament" x="9" y="0" model="dead_tree"/>
    <object type="ornament" x="1" y="1" model="streetlamp"/>
    <object type="ornament" x="4" y="1" model="reeds"/>
    <object type="ornament" x="13" y="1" model="streetlamp"/>
    <object type="ornament" x="7" y="2" model="heather"/>
    <object type="exit" x="13" y="2"/>
    <object type="ornament" x="1" y="3" model="stump"/>
    <object type="plasma_box" x="6" y="3"/>
    <object type="ornament" x="13" y="3" model="reeds"/>
    <object type="ornament" x="6" y="4" model="reeds"/>
    <object type="ornament" x="7" y="4" model="reeds"/>
    <object type="chomper" x="8" y="4" hunts="moss"/>
    <object type="fish" x="11" y="4"/>
    <object type="ornament" x="1" y="5" model="heather"/>
    <object type="ornament" x="12" y="5" model="streetlamp"/>
    <object type="exit" x="11" y="6"/>
    <object type="ornament" x="3" y="7" model="small_mushrooms"/>
    <object type="ornament" x="6" y="7" model="gravestone"/>
    <object type="ornament" x="8" y="7" model="heather"/>
    <object type="ornament" x="10" y="7" model="heather"/>
    <object type="sign" x="8" y="1" text="This chomper wears the colour of Moss and hunts him for as long as he is here. It will still bite anyone in its way."/>
    <object type="sign" x="2" y="2" text="Water is the end of a plasma box, so there will be no bridge."/>
    <object type="weather" kind="rain"/>
  </objects>
  <solution rules="1">s14t4d6rs14td53tdllullddrulurdrudrrurrs14t6l4us269t3r44t4d9r</solution>
</level>
