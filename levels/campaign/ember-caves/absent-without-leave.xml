<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Absent Without Leave" author="The Tumblewick authors" theme="castle" backdrop="stars" music="puzzly" notes="The cannon must leave its button and shoot through the gate while Pip holds it open, then go back to its post." key_piece="push_cannon">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="o" type="floor_button" shape="round" color="red"/>
    <key symbol="^" type="lava"/>
    <key symbol="." type="floor"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="R" type="color_gate" color="red"/>
    <row>   ;H#H#H;</row>
    <row>  ;#,,,,#H#</row>
    <row>  #,o^#,^^^#;</row>
    <row> ;#.....^^^##H</row>
    <row> ~~~::::::R::#</row>
    <row> ~~~~;..;.^  ;</row>
    <row>  ~~~ ....^^</row>
    <row>         ^^</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="4"/>
    <object type="ornament" x="3" y="0" model="statue"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="2" y="1" model="streetlamp"/>
    <object type="push_cannon" x="4" y="2" dir="east"/>
    <object type="ornament" x="12" y="2" model="pillar"/>
    <object type="ornament" x="1" y="3" model="broken_pillar"/>
    <object type="wood_box" x="11" y="4"/>
    <object type="exit" x="12" y="4"/>
    <object type="fish" x="2" y="5"/>
    <object type="ornament" x="5" y="5" model="rocks"/>
    <object type="ornament" x="8" y="5" model="rocks"/>
    <object type="ornament" x="13" y="5" model="streetlamp"/>
    <object type="sign" x="7" y="4" text="The cannon stands on the red button. It can be pushed but not turned, and a shut gate stops its fire."/>
  </objects>
  <solution rules="1">l3u3ldld3rlluu3rdd3lu148tdrrdrddrruulldlurulldlu3rd5r</solution>
</level>
