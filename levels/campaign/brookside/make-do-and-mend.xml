<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Make Do and Mend" author="The Tumblewick authors" theme="garden" backdrop="forest" music="breezy" notes="No box can cross a plank bridge, so both bridges are worn out on purpose and their gaps filled: one as a road for the last box, and one as a place to push it from." key_piece="bridge 4,2">
  <tiles>
    <key symbol="t" type="floor" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="_" type="blocked_floor"/>
    <key symbol="." type="floor"/>
    <key symbol="D" type="deep_wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="2" type="bridge" crossings="2"/>
    <key symbol="#" type="wall"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="1" type="bridge"/>
    <row> ttt~ttt ___</row>
    <row> ...D....___</row>
    <row>.,,,2,,..___</row>
    <row>....D..###.#</row>
    <row> ...D.,,~,G:</row>
    <row>  .,1,,..</row>
    <row>   #~..</row>
    <row>   ~~</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="0" model="oak"/>
    <object type="ornament" x="3" y="0" model="oak"/>
    <object type="ornament" x="6" y="0" model="flowers"/>
    <object type="ornament" x="7" y="0" model="oak"/>
    <object type="ornament" x="1" y="1" model="oak"/>
    <object type="ornament" x="8" y="1" model="oak"/>
    <object type="house" x="10" y="1" style="3"/>
    <object type="ornament" x="0" y="2" model="oak"/>
    <object type="ornament" x="8" y="2" model="flowers"/>
    <object type="ornament" x="0" y="3" model="flowers"/>
    <object type="ornament" x="6" y="3" model="rocks"/>
    <object type="ornament" x="10" y="3" model="rainbow_statue"/>
    <object type="ornament" x="1" y="4" model="stump"/>
    <object type="ornament" x="2" y="5" model="flowers"/>
    <object type="ornament" x="8" y="5" model="reeds"/>
    <object type="fish" x="4" y="7"/>
    <object type="hero" x="2" y="1"/>
    <object type="wood_box" x="2" y="2"/>
    <object type="wood_box" x="5" y="2"/>
    <object type="wood_box" x="3" y="4"/>
    <object type="coin" x="5" y="6"/>
    <object type="exit" x="11" y="4"/>
    <object type="sign" x="3" y="1" text="Boxes cannot go on planks. The strong bridge bears two crossings and the worn one only one."/>
    <object type="weather" kind="rain"/>
  </objects>
  <solution rules="1">rdrrlr3dllululu4rurrdlul3drd3luulu3rurrdlul3duull3drrdrulu6r</solution>
</level>
