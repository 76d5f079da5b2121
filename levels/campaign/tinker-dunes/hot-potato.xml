<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Hot Potato" author="The Tumblewick authors" theme="sand" backdrop="stars" music="breezy" notes="Action: hurry a keg over the electric floors, round a live corner and past the hopper's ditch, and float it in the pond. For the bonus, abandon one keg on the live floor on purpose, beside the steel box." key_piece="factory">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="+" type="floor" style="b" z="1"/>
    <key symbol="F" type="factory" makes="keg"/>
    <key symbol="#" type="wall"/>
    <key symbol="3" type="electro" rate="3"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <key symbol="2" type="electro" rate="2"/>
    <key symbol="_" type="floor" style="c" z="-1"/>
    <row>     ...+++ .</row>
    <row>  .F.#.#  33.</row>
    <row>..,;,333,,33</row>
    <row> ..  ~~~  .3,.</row>
    <row>  ~~  ~    ,,,</row>
    <row>.,~,22,,,2,,,,</row>
    <row> ~~~  ._.   .</row>
    <row> ~~    ___</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="2" who="juno"/>
    <object type="ornament" x="5" y="0" model="cactus"/>
    <object type="bonus_coin" x="6" y="0"/>
    <object type="ornament" x="7" y="0" model="small_pyramid"/>
    <object type="ornament" x="8" y="0" model="cactus"/>
    <object type="ornament" x="10" y="0" model="palm"/>
    <object type="ornament" x="12" y="0" model="streetlamp"/>
    <object type="ornament" x="2" y="1" model="small_pyramid"/>
    <object type="ornament" x="4" y="1" model="cactus"/>
    <object type="steel_box" x="6" y="1"/>
    <object type="ornament" x="12" y="1" model="cactus"/>
    <object type="ornament" x="0" y="2" model="palm"/>
    <object type="ornament" x="2" y="3" model="rocks"/>
    <object type="fish" x="6" y="3"/>
    <object type="ornament" x="10" y="3" model="cactus"/>
    <object type="ornament" x="13" y="3" model="palm"/>
    <object type="exit" x="0" y="5"/>
    <object type="fish" x="2" y="6"/>
    <object type="ornament" x="6" y="6" model="cactus"/>
    <object type="ornament" x="8" y="6" model="rocks"/>
    <object type="ornament" x="12" y="6" model="cactus"/>
    <object type="hopper" x="8" y="7"/>
    <object type="sign" x="2" y="2" text="Electric floors crackle before they strike. If you lose your keg, the factory makes another."/>
    <object type="sign" x="11" y="4" text="A hopper goes where it pleases, and sets off any keg beside it. Kegs float, if they last that long."/>
    <object type="light" color="yellow"/>
  </objects>
  <solution rules="1">7r103trrur3drdlud213t4lrl58t7l</solution>
  <solution rules="1" perfect="true">4r4l6rluududdrlrr148trrur3drdl323t4l108t7l</solution>
</level>
