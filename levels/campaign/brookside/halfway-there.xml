<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Halfway There" author="The Tumblewick authors" theme="garden">
  <!-- Two steel boxes on opposite banks can never meet on land, so each is sunk in the one spot that both banks reach. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <row>  ####HHH####</row>
    <row> ##..~#:#~..##</row>
    <row> #...~#G#~...#</row>
    <row> #...~:::~...#</row>
    <row> #..#~~:~~#..#</row>
    <row> #,,,,,~,,,,,#</row>
    <row>~~~~~..~~....</row>
    <row>.....#....</row>
    <row>......</row>
    <row>.....</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="9"/>
    <object type="steel_box" x="3" y="3"/>
    <object type="steel_box" x="11" y="3"/>
    <object type="steel_box" x="2" y="8"/>
    <object type="steel_box" x="3" y="8"/>
    <object type="coin" x="6" y="3"/>
    <object type="coin" x="8" y="3"/>
    <object type="exit" x="7" y="1"/>
    <object type="sign" x="8" y="7" text="Two halves make a whole, whichever bank they come from."/>
    <object type="sign" x="1" y="9" text="Steel sinks. Push a second box in on top of the first and you have a bridge."/>
  </objects>
  <solution rules="1">2r2u2rdldl7ur2dld4r2d3r2u2rur2ul2drd5l2ul2rl2u</solution>
</level>
