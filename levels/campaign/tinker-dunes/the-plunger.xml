<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Plunger" author="The Tumblewick authors" theme="sand" backdrop="lava" music="puzzly" notes="The gate itself is the detonator: one keg stands in it, a second beside the steel box, and the third is pushed off the button to fire them, then put back." key_piece="keg 4,2">
  <tiles>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="." type="floor"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <row>  +++ #H#</row>
    <row> .....#.#+++</row>
    <row> .....#.#...</row>
    <row> ..r,,R;...</row>
    <row> .....#....</row>
    <row> ....~#.....</row>
    <row>  ~~~~~ ~~</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="5" who="juno"/>
    <object type="ornament" x="2" y="0" model="cactus"/>
    <object type="ornament" x="4" y="0" model="palm"/>
    <object type="ornament" x="1" y="1" model="palm"/>
    <object type="ornament" x="5" y="1" model="rocks"/>
    <object type="exit" x="7" y="1"/>
    <object type="ornament" x="9" y="1" model="palm"/>
    <object type="ornament" x="11" y="1" model="small_pyramid"/>
    <object type="ornament" x="1" y="2" model="small_pyramid"/>
    <object type="keg" x="4" y="2"/>
    <object type="ornament" x="5" y="2" model="pillar"/>
    <object type="steel_box" x="7" y="2"/>
    <object type="ornament" x="11" y="2" model="palm"/>
    <object type="ornament" x="2" y="3" model="jars"/>
    <object type="ornament" x="10" y="3" model="cactus"/>
    <object type="keg" x="4" y="4"/>
    <object type="keg" x="9" y="4"/>
    <object type="ornament" x="1" y="5" model="rocks"/>
    <object type="ornament" x="11" y="5" model="palm"/>
    <object type="fish" x="4" y="6"/>
    <object type="sign" x="2" y="5" text="There is no monster here to set off a keg. Anything that crushes one will do."/>
  </objects>
  <solution rules="1">uurrdluluurdldrddluru3rdrdrrulu4ldlludrruluulldrurdd3rddruru4ldldllururuuldrdrrldldllurdruluruuldrdrdlluruuldrd3ruu</solution>
</level>
