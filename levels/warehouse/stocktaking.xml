<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Stocktaking" author="The Tumblewick authors" theme="aztec" music="puzzly" notes="The yard is too crowded to work in, so crates are parked in the store, taken off their goals and even brought out again before it can be packed from the back." key_piece="crate">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <row>H#H#H#H.H.</row>
    <row>.,#,,###.#</row>
    <row>#,;;;,#..#</row>
    <row>.,;;;.....</row>
    <row> .,......</row>
    <row>  ,......</row>
    <row>     ....</row>
  </tiles>
  <objects>
    <object type="ornament" x="7" y="0" model="pillar"/>
    <object type="ornament" x="9" y="0" model="pillar"/>
    <object type="ornament" x="0" y="1" model="pillar"/>
    <object type="ornament" x="7" y="2" model="small_pyramid"/>
    <object type="ornament" x="0" y="3" model="pillar"/>
    <object type="ornament" x="9" y="3" model="palm"/>
    <object type="ornament" x="1" y="4" model="palm"/>
    <object type="ornament" x="3" y="4" model="small_pyramid"/>
    <object type="ornament" x="8" y="4" model="small_pyramid"/>
    <object type="ornament" x="5" y="6" model="small_pyramid"/>
    <object type="hero" x="8" y="1"/>
    <object type="crate" x="5" y="3"/>
    <object type="crate" x="7" y="3"/>
    <object type="crate" x="4" y="4"/>
    <object type="crate" x="6" y="4"/>
    <object type="crate" x="7" y="4"/>
    <object type="crate" x="4" y="5"/>
    <object type="goal" x="2" y="2"/>
    <object type="goal" x="3" y="2"/>
    <object type="goal" x="4" y="2"/>
    <object type="goal" x="2" y="3"/>
    <object type="goal" x="3" y="3"/>
    <object type="goal" x="4" y="3"/>
  </objects>
  <solution rules="1">ddldldllurluluurdrdlddrudrdrrulullrrddlulluuluurdrdu4ldrddrruulrddrrdrruluu3lrullr3drruldluurulddrrddrruldlurulldluud3rull</solution>
</level>
