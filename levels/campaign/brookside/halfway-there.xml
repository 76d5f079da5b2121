<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Halfway There" author="The Tumblewick authors" theme="garden" backdrop="forest" music="breezy" notes="Two steel boxes on opposite banks can never meet on land, so each is sunk in the one spot that both banks reach; the eastern one must first be pushed away, into its garden." key_piece="water 7,5">
  <tiles>
    <key symbol="t" type="floor" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="D" type="deep_wall"/>
    <key symbol="T" type="wall" height="2"/>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="," type="floor" style="b"/>
    <row>  ttt~DTD~ttt</row>
    <row> ....~D:D~....</row>
    <row> #...~DGD~...#</row>
    <row> #...~:::~...#</row>
    <row> #...~~:~~#.##</row>
    <row> .,,,,,~,,,,,.</row>
    <row>~~~~~..~~....</row>
    <row>............</row>
    <row>......</row>
    <row>......</row>
  </tiles>
  <objects>
    <object type="ornament" x="2" y="0" model="pine"/>
    <object type="ornament" x="4" y="0" model="pine"/>
    <object type="ornament" x="10" y="0" model="pine"/>
    <object type="ornament" x="12" y="0" model="pine"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="2" y="1" model="large_mushroom"/>
    <object type="ornament" x="12" y="1" model="large_mushroom"/>
    <object type="ornament" x="13" y="1" model="pine"/>
    <object type="ornament" x="4" y="4" model="rocks"/>
    <object type="fish" x="6" y="4"/>
    <object type="fish" x="9" y="4"/>
    <object type="ornament" x="1" y="5" model="streetlamp"/>
    <object type="ornament" x="13" y="5" model="streetlamp"/>
    <object type="fish" x="2" y="6"/>
    <object type="ornament" x="5" y="7" model="bush"/>
    <object type="ornament" x="5" y="9" model="small_mushrooms"/>
    <object type="hero" x="0" y="9"/>
    <object type="steel_box" x="3" y="3"/>
    <object type="steel_box" x="11" y="4"/>
    <object type="steel_box" x="2" y="8"/>
    <object type="steel_box" x="3" y="8"/>
    <object type="coin" x="6" y="3"/>
    <object type="coin" x="8" y="3"/>
    <object type="exit" x="7" y="1"/>
    <object type="sign" x="8" y="7" text="Two halves make a whole, whichever bank they come from."/>
    <object type="sign" x="1" y="9" text="Steel sinks. Push a second box in on top of the first and you have a bridge."/>
  </objects>
  <solution rules="1">rruurrdldl7urddld4rdd3ruurruuluur4drdlldluru3luurllruu</solution>
</level>
