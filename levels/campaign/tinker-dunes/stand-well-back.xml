<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Stand Well Back" author="The Tumblewick authors" theme="sand" backdrop="sky" music="breezy" notes="A keg left between a wedged steel box and the end of the patroller's beat is set off from a safe distance. There is only one patroller, so the bonus needs a second keg laid beside the first beforehand." key_piece="patroller">
  <tiles>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="~" type="water"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="1" type="floor_button" color="red"/>
    <row>        ++++++.</row>
    <row>   #H#.+.;;;;.</row>
    <row>   #.#.#....;##.</row>
    <row>  .#R#~.,,,,,..</row>
    <row> ..#.#~......#</row>
    <row>.,1,.#.....#.#</row>
    <row> ,..,,,,...#.#</row>
    <row> ..  ~~~~</row>
    <row>      ~~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="5" who="juno"/>
    <object type="ornament" x="8" y="0" model="rocks"/>
    <object type="ornament" x="10" y="0" model="palm"/>
    <object type="ornament" x="11" y="0" model="palm"/>
    <object type="ornament" x="13" y="0" model="small_pyramid"/>
    <object type="ornament" x="14" y="0" model="palm"/>
    <object type="ornament" x="6" y="1" model="palm"/>
    <object type="ornament" x="8" y="1" model="cactus"/>
    <object type="patroller" x="9" y="1" route="9,1 12,1 12,2"/>
    <object type="ornament" x="13" y="1" model="cactus"/>
    <object type="broken_robot" x="4" y="2"/>
    <object type="ornament" x="6" y="2" model="pillar"/>
    <object type="ornament" x="8" y="2" model="small_pyramid"/>
    <object type="ornament" x="9" y="2" model="cactus"/>
    <object type="ornament" x="10" y="2" model="rocks"/>
    <object type="ornament" x="11" y="2" model="cactus"/>
    <object type="ornament" x="15" y="2" model="palm"/>
    <object type="ornament" x="2" y="3" model="palm"/>
    <object type="steel_box" x="13" y="3"/>
    <object type="exit" x="14" y="3"/>
    <object type="ornament" x="1" y="4" model="small_pyramid"/>
    <object type="keg" x="4" y="4"/>
    <object type="keg" x="8" y="4"/>
    <object type="keg" x="10" y="4"/>
    <object type="steel_box" x="4" y="5"/>
    <object type="ornament" x="6" y="5" model="broken_pillar"/>
    <object type="steel_box" x="12" y="5"/>
    <object type="ornament" x="3" y="6" model="small_pyramid"/>
    <object type="bonus_coin" x="12" y="6"/>
    <object type="ornament" x="2" y="7" model="palm"/>
    <object type="fish" x="7" y="7"/>
    <object type="sign" x="1" y="5" text="A keg blows up when any monster comes next to it, even a broken robot. The blast clears the four cells beside it."/>
    <object type="sign" x="6" y="6" text="The patroller always walks the same beat. Push kegs with care: one shoved at an obstacle goes off in your face."/>
  </objects>
  <solution rules="1">4rd3ru3rulurrd148tu3r</solution>
  <solution rules="1" perfect="true">4rd3rurulu4rlldrrlrrdd3urr</solution>
</level>
