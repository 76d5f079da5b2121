<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Nowhere to Go" author="The Tumblewick authors" theme="sand" backdrop="warp" music="puzzly" notes="Wall in the warp gate's doorstep with both boxes, and the next bomber is born with nowhere to go, right beside the steel box. For the bonus, first cover the blue gate that crushes them so that one bomber follows the wall on to the keg." key_piece="warp_gate">
  <tiles>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="u" type="floor_button" shape="round" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="W" type="warp_gate" makes="bomber"/>
    <key symbol="~" type="water"/>
    <key symbol="1" type="floor_button" color="red"/>
    <row>   ++++ ...</row>
    <row> .####U##.#.</row>
    <row>  ..,,u,,RW</row>
    <row>  .#,,,,,,#.</row>
    <row>  ......,,.</row>
    <row> ~........1.</row>
    <row>~~.........</row>
    <row> ~~</row>
  </tiles>
  <objects>
    <object type="hero" x="8" y="5" who="juno"/>
    <object type="ornament" x="3" y="0" model="palm"/>
    <object type="ornament" x="5" y="0" model="cactus"/>
    <object type="ornament" x="8" y="0" model="pillar"/>
    <object type="exit" x="9" y="0"/>
    <object type="ornament" x="10" y="0" model="pillar"/>
    <object type="ornament" x="1" y="1" model="pillar"/>
    <object type="steel_box" x="9" y="1"/>
    <object type="ornament" x="11" y="1" model="pillar"/>
    <object type="bonus_coin" x="2" y="2"/>
    <object type="keg" x="3" y="2"/>
    <object type="ornament" x="2" y="3" model="rocks"/>
    <object type="ornament" x="11" y="3" model="small_pyramid"/>
    <object type="ornament" x="2" y="4" model="palm"/>
    <object type="ornament" x="6" y="4" model="small_pyramid"/>
    <object type="ornament" x="7" y="4" model="cactus"/>
    <object type="ornament" x="10" y="4" model="cactus"/>
    <object type="ornament" x="2" y="5" model="cactus"/>
    <object type="wood_box" x="4" y="5"/>
    <object type="wood_box" x="6" y="5"/>
    <object type="ornament" x="11" y="5" model="palm"/>
    <object type="fish" x="1" y="6"/>
    <object type="ornament" x="2" y="6" model="jars"/>
    <object type="ornament" x="3" y="6" model="cactus"/>
    <object type="ornament" x="5" y="6" model="rocks"/>
    <object type="ornament" x="9" y="6" model="jars"/>
    <object type="ornament" x="10" y="6" model="cactus"/>
    <object type="sign" x="9" y="5" text="The button starts the warp gate. It sends a new bomber whenever the last one is gone."/>
    <object type="sign" x="8" y="5" text="A bomber follows the wall. It blows up next to a hero, or when it has nowhere to go."/>
  </objects>
  <solution rules="1">uu3lddrrdr3u3ldlld4rdruud3luu3rdrdrl5u</solution>
  <solution rules="1" perfect="true">uu3lddrrdruuru3lullddrulurdldld4rdruud3luu3rdrdrllu318tul53tl173tlurr5lrrddrdr73tr178tru53tu98tr3u</solution>
</level>
