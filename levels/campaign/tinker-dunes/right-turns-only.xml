<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Right Turns Only" author="The Tumblewick authors" theme="sand" music="breezy" notes="A box dropped into the robot's pit, one cell past the button's line, turns it across the button that frees Juno. For the bonus, Juno must drop her box first, because Pip's cuts off her half of the pit." key_piece="robot">
  <tiles>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="_" type="floor" style="c" z="-1"/>
    <key symbol="1" type="floor_button" color="red" z="-1"/>
    <key symbol="2" type="floor_button" color="blue" z="-1"/>
    <key symbol=";" type="floor" style="d"/>
    <row>   +++  .HH#.</row>
    <row>  +++.#..,,.#.#</row>
    <row> ..,,,,,,,,,#U#</row>
    <row> .,,.....,,,R,,.</row>
    <row> ..;;;;;;;;;#,..</row>
    <row>  .;_______;..,..</row>
    <row>  .;___1___;..,.</row>
    <row>   ;_____2_;..,..</row>
    <row>    _______;..,.</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="3"/>
    <object type="hero" x="14" y="4" who="juno"/>
    <object type="ornament" x="3" y="0" model="palm"/>
    <object type="ornament" x="4" y="0" model="palm"/>
    <object type="ornament" x="8" y="0" model="palm"/>
    <object type="ornament" x="12" y="0" model="pillar"/>
    <object type="ornament" x="2" y="1" model="rocks"/>
    <object type="ornament" x="4" y="1" model="palm"/>
    <object type="ornament" x="5" y="1" model="rocks"/>
    <object type="ornament" x="7" y="1" model="pillar"/>
    <object type="ornament" x="11" y="1" model="rocks"/>
    <object type="bonus_coin" x="13" y="1"/>
    <object type="ornament" x="1" y="2" model="palm"/>
    <object type="exit" x="1" y="3"/>
    <object type="wood_box" x="6" y="3"/>
    <object type="ornament" x="15" y="3" model="palm"/>
    <object type="ornament" x="1" y="4" model="cactus"/>
    <object type="ornament" x="4" y="4" model="cactus"/>
    <object type="ornament" x="11" y="4" model="rocks"/>
    <object type="ornament" x="3" y="5" model="broken_pillar"/>
    <object type="robot" x="4" y="5" dir="east"/>
    <object type="ornament" x="11" y="5" model="cactus"/>
    <object type="ornament" x="16" y="5" model="cactus"/>
    <object type="ornament" x="11" y="6" model="small_pyramid"/>
    <object type="ornament" x="3" y="7" model="rocks"/>
    <object type="ornament" x="11" y="7" model="cactus"/>
    <object type="ornament" x="16" y="7" model="palm"/>
    <object type="wood_box" x="12" y="8"/>
    <object type="sign" x="5" y="3" text="A robot drives straight on. When something is in its way, it turns to its blinking side."/>
    <object type="sign" x="14" y="5" text="Juno the tinker is locked in her own yard. Robots press buttons too, and nobody climbs out of that pit."/>
  </objects>
  <solution rules="1">3rurddu7l44tu13l</solution>
  <solution rules="1" perfect="true">s14tl4dl53tlrr5u93tuudds14t3rurddu7l44t12l</solution>
</level>
