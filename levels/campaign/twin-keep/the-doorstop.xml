<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Doorstop" author="The Tumblewick authors" theme="wood" music="happy" notes="Prop the gate open from the far side, and the box that held it from the near side can come along too. For the bonus, lend that box to the yellow button on the way." key_piece="floor_button 9,4">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="." type="floor"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <key symbol="q" type="floor_button" shape="square" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <row>  H####H####H</row>
    <row> 1#,,,,#:::Y..</row>
    <row>11#,y,,#:::##</row>
    <row>11#,b,,B:::::</row>
    <row>  #,,,,#:b:::</row>
    <row> .H#R##H:::::</row>
    <row> ..;;;~~~~~~~~</row>
    <row> .;q;;~~~~~~~~</row>
    <row> ;;;.  ;;;;G.</row>
    <row>  ..     ...</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="8"/>
    <object type="ornament" x="4" y="0" model="statue"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="bonus_coin" x="12" y="1"/>
    <object type="ornament" x="13" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="2" model="oak"/>
    <object type="ornament" x="1" y="2" model="oak"/>
    <object type="ornament" x="1" y="3" model="bush"/>
    <object type="wood_box" x="5" y="3"/>
    <object type="ornament" x="12" y="3" model="streetlamp"/>
    <object type="coin" x="6" y="4"/>
    <object type="wood_box" x="10" y="4"/>
    <object type="ornament" x="1" y="5" model="streetlamp"/>
    <object type="ornament" x="1" y="6" model="bush"/>
    <object type="ornament" x="5" y="6" model="jars"/>
    <object type="ornament" x="5" y="7" model="jars"/>
    <object type="fish" x="7" y="7"/>
    <object type="fish" x="12" y="7"/>
    <object type="ornament" x="7" y="8" model="reeds"/>
    <object type="coin" x="9" y="8"/>
    <object type="exit" x="12" y="8"/>
    <object type="ornament" x="11" y="9" model="bush"/>
    <object type="sign" x="2" y="7" text="A square button stays down for good, and opens the gates of its colour."/>
    <object type="sign" x="4" y="4" text="A round button works only while something rests on it. A box will do nicely."/>
  </objects>
  <solution rules="1">u3r3urrul6rdlu4ld3lu6rddrruulul6d3r</solution>
  <solution rules="1" perfect="true">u3r3urrul6rdlu4ldllu6ruurrlldd4luulldld6rddrruulul6d3r</solution>
</level>
