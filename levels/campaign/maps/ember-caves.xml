<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Ember Caves" author="The Tumblewick authors" theme="cave" backdrop="walls" music="dark" endless="true" notes="The map of Ember Caves: a causeway over a lake of lava.">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="a" type="wall" height="2" z="1"/>
    <key symbol="^" type="lava"/>
    <key symbol="b" type="wall" height="1.5" z="1"/>
    <key symbol="#" type="wall"/>
    <key symbol="'" type="floor"/>
    <key symbol="c" type="floor" z="1"/>
    <key symbol="d" type="lava" z="1"/>
    <key symbol="=" type="floor" style="b"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="~" type="water"/>
    <row>   HWWH  Ha^WH  baaaH</row>
    <row> #H''c#H##d^^##HccccH</row>
    <row>HW'^^^^^^^^^^^^^^^^^#</row>
    <row>#'^^=====^'^======^^</row>
    <row> '^^=^^^=^^^=^^^^^^'#</row>
    <row>#.^^=^'^=^^^=^'^^^'''</row>
    <row> ====^^^=======^^^='#</row>
    <row> .'^^^^^^^^^^^=^^^=^</row>
    <row>#~~''^^^^''^^^=====^'</row>
    <row> ~~~''#^^ '#^^^^^^^'</row>
    <row>  ~~''         ^^</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="6"/>
    <object type="travelpoint" x="3" y="6" dest_map="three-torches"/>
    <object type="travelpoint" x="4" y="3" dest_map="kindling"/>
    <object type="travelpoint" x="8" y="3" dest_map="handle-with-care"/>
    <object type="travelpoint" x="8" y="6" dest_map="slow-match"/>
    <object type="travelpoint" x="12" y="6" dest_map="side-effects"/>
    <object type="travelpoint" x="15" y="8" dest_map="absent-without-leave"/>
    <object type="travelpoint" x="18" y="6" dest_map="one-good-shot"/>
    <object type="travelpoint" x="12" y="3" dest_map="return-fire"/>
    <object type="travelpoint" x="17" y="3" dest_map="last-box-standing"/>
    <object type="ornament" x="3" y="1" model="large_mushroom"/>
    <object type="torch" x="5" y="1"/>
    <object type="torch" x="16" y="1"/>
    <object type="prism" x="17" y="1"/>
    <object type="ornament" x="18" y="1" model="stalagmites"/>
    <object type="torch" x="19" y="1"/>
    <object type="ornament" x="2" y="2" model="stalagmites"/>
    <object type="torch" x="1" y="3"/>
    <object type="torch" x="10" y="3"/>
    <object type="ornament" x="1" y="4" model="stalagmites"/>
    <object type="torch" x="19" y="4"/>
    <object type="ornament" x="6" y="5" model="rocks"/>
    <object type="ornament" x="14" y="5" model="rocks"/>
    <object type="ornament" x="18" y="5" model="streetlamp"/>
    <object type="ornament" x="20" y="5" model="large_mushroom"/>
    <object type="ornament" x="19" y="6" model="stalagmites"/>
    <object type="ornament" x="2" y="7" model="rocks"/>
    <object type="torch" x="4" y="8"/>
    <object type="keg" x="9" y="8"/>
    <object type="torch" x="20" y="8"/>
    <object type="fish" x="2" y="9"/>
    <object type="ornament" x="5" y="9" model="stalagmites"/>
    <object type="boulder" x="10" y="9"/>
    <object type="ornament" x="19" y="9" model="rocks"/>
    <object type="prism" x="4" y="10"/>
  </objects>
</level>
