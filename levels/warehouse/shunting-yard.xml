<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Shunting Yard" author="The Tumblewick authors" theme="castle" backdrop="city" music="puzzly" notes="Two crates are jammed in the aisle, and the crate that shoves a row must go round and clear them from the far end." key_piece="crate 3,4">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol=";" type="floor" style="d"/>
    <row> H#.#H H#.H</row>
    <row>.#...###..#</row>
    <row>#....;;;..#</row>
    <row>.....#.#...</row>
    <row>.....;;;..</row>
    <row> ....  ...</row>
  </tiles>
  <objects>
    <object type="ornament" x="3" y="0" model="streetlamp"/>
    <object type="ornament" x="9" y="0" model="streetlamp"/>
    <object type="ornament" x="0" y="1" model="streetlamp"/>
    <object type="ornament" x="0" y="3" model="square_pillar"/>
    <object type="ornament" x="6" y="3" model="square_pillar"/>
    <object type="ornament" x="10" y="3" model="square_pillar"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="hero" x="4" y="5"/>
    <object type="crate" x="5" y="2"/>
    <object type="crate" x="6" y="2"/>
    <object type="crate" x="3" y="4" pushes_row="true"/>
    <object type="crate" x="2" y="4" speed="0"/>
    <object type="goal" x="1" y="2"/>
    <object type="goal" x="6" y="4"/>
    <object type="goal" x="9" y="4"/>
    <object type="sign" x="3" y="5" text="The crate just ahead can shove a whole row along. The one to its left is bolted down."/>
  </objects>
  <solution rules="1">luulururddld4rdruuru5lulldr3dlluurrurdldrrluu4rurdd</solution>
</level>
