<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Return to Sender" author="The Tumblewick authors" theme="garden" music="puzzly" notes="The crate in the lane can only be pushed away from its goal, out to the yard where there is room to get behind it." key_piece="crate">
  <tiles>
    <key symbol="_" type="blocked_floor"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <row>     ___</row>
    <row> ..#.___</row>
    <row>.,,.#___.</row>
    <row>#,,,,,...</row>
    <row>.,,#.....</row>
    <row> ..  ...</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="1" model="oak"/>
    <object type="ornament" x="2" y="1" model="oak"/>
    <object type="ornament" x="4" y="1" model="streetlamp"/>
    <object type="house" x="6" y="1" style="1"/>
    <object type="ornament" x="0" y="2" model="oak"/>
    <object type="ornament" x="3" y="2" model="bush"/>
    <object type="ornament" x="8" y="2" model="pine"/>
    <object type="ornament" x="8" y="3" model="flowers"/>
    <object type="ornament" x="0" y="4" model="bush"/>
    <object type="ornament" x="4" y="4" model="bush"/>
    <object type="ornament" x="8" y="4" model="rocks"/>
    <object type="ornament" x="1" y="5" model="flowers"/>
    <object type="ornament" x="2" y="5" model="flowers"/>
    <object type="hero" x="2" y="3"/>
    <object type="crate" x="3" y="3"/>
    <object type="crate" x="6" y="4"/>
    <object type="goal" x="1" y="3"/>
    <object type="goal" x="1" y="4"/>
    <object type="sign" x="4" y="3" text="Sometimes a crate must go the wrong way first, to where you can get behind it."/>
  </objects>
  <solution rules="1">3rddrruu5luld4rddruru5l</solution>
</level>
