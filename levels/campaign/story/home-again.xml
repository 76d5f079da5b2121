<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Home Again" author="The Tumblewick authors" theme="garden" backdrop="stars" music="happy" endless="true" notes="A story scene: the four dance round the bonfire at the feast in Brookside.">
  <tiles>
    <key symbol="'" type="floor"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="=" type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <row> '''''''''''</row>
    <row>''.'''''''.''</row>
    <row>'''''==='''''</row>
    <row>''===:::===''</row>
    <row>~~''=:::=''''</row>
    <row>~~~'=:::='''</row>
    <row> ~~''==='''</row>
  </tiles>
  <objects>
    <object type="ornament" x="4" y="0" model="oak"/>
    <object type="ornament" x="5" y="0" model="pine"/>
    <object type="ornament" x="7" y="0" model="pine"/>
    <object type="ornament" x="8" y="0" model="oak"/>
    <object type="ornament" x="0" y="1" model="oak"/>
    <object type="house" x="2" y="1" style="1"/>
    <object type="ornament" x="4" y="1" model="flowers"/>
    <object type="ornament" x="6" y="1" model="fountain"/>
    <object type="ornament" x="8" y="1" model="flowers"/>
    <object type="house" x="10" y="1" style="3"/>
    <object type="ornament" x="12" y="1" model="oak"/>
    <object type="ornament" x="0" y="2" model="pine"/>
    <object type="ornament" x="4" y="2" model="streetlamp"/>
    <object type="ornament" x="8" y="2" model="streetlamp"/>
    <object type="ornament" x="12" y="2" model="pine"/>
    <object type="ornament" x="0" y="3" model="reeds"/>
    <object type="ornament" x="12" y="3" model="bush"/>
    <object type="wood_box" x="2" y="4"/>
    <object type="torch" x="6" y="4"/>
    <object type="wood_box" x="10" y="4"/>
    <object type="wood_box" x="11" y="4"/>
    <object type="fish" x="1" y="5"/>
    <object type="ornament" x="10" y="5" model="bush"/>
    <object type="ornament" x="11" y="5" model="rocks"/>
    <object type="ornament" x="3" y="6" model="small_mushrooms"/>
    <object type="ornament" x="4" y="6" model="bush"/>
    <object type="ornament" x="8" y="6" model="bush"/>
    <object type="hero" x="5" y="5" who="pip"/>
    <object type="hero" x="7" y="5" who="moss"/>
    <object type="hero" x="7" y="3" who="juno"/>
    <object type="hero" x="5" y="3" who="bram"/>
    <object type="light" color="yellow"/>
  </objects>
  <solution rules="1">40t [@pip r @moss u @juno l @bram d] 25t [@pip r @moss u @juno l @bram d] 25t [@pip u @moss l @juno d @bram r] 25t [@pip u @moss l @juno d @bram r] 25t [@pip l @moss d @juno r @bram u] 25t [@pip l @moss d @juno r @bram u] 25t [@pip d @moss r @juno u @bram l] 25t [@pip d @moss r @juno u @bram l] 51t [@pip l @moss r @juno r @bram l] 25t [@pip r @moss l @juno l @bram r] 25t [@pip l @moss r @juno r @bram l] 25t [@pip r @moss l @juno l @bram r] 51t [@pip u @moss l @juno d @bram r] 25t [@pip u @moss l @juno d @bram r] 25t [@pip r @moss u @juno l @bram d] 25t [@pip r @moss u @juno l @bram d] 25t [@pip d @moss r @juno u @bram l] 25t [@pip d @moss r @juno u @bram l] 25t [@pip l @moss d @juno r @bram u] 25t [@pip l @moss d @juno r @bram u] 51t [@pip l @moss r @juno r @bram l] 25t [@pip r @moss l @juno l @bram r] 51t [@pip d @moss d @juno d @bram d] 25t 80t</solution>
</level>
