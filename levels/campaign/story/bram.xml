<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Bram" author="The Tumblewick authors" theme="aztec" backdrop="sky" music="nostalgic" endless="true" on_start="spawn:left:3000,spawn:right:3300" notes="A story scene: Bram comes down from the temple to greet the three.">
  <tiles>
    <key symbol="'" type="floor" z="2"/>
    <key symbol="a" type="floor" z="1"/>
    <key symbol="~" type="water" z="2"/>
    <key symbol="b" type="floor"/>
    <key symbol="c" type="water" z="1"/>
    <key symbol="N" type="stairs" dir="north" z="1"/>
    <key symbol="d" type="water"/>
    <key symbol="=" type="floor" style="b" z="1"/>
    <key symbol="e" type="floor" style="b"/>
    <key symbol="f" type="stairs" dir="north"/>
    <row>   '''''''</row>
    <row>  '''''''''</row>
    <row> a~~'''''~~a</row>
    <row>baccaaNaaccab</row>
    <row>bdddaa=aadddb</row>
    <row>eeeeeefbdddd</row>
    <row> bbeeeeebdd</row>
  </tiles>
  <objects>
    <object type="ornament" x="3" y="0" model="palm"/>
    <object type="ornament" x="9" y="0" model="palm"/>
    <object type="ornament" x="2" y="1" model="square_pillar"/>
    <object type="ornament" x="6" y="1" model="large_pyramid"/>
    <object type="ornament" x="10" y="1" model="square_pillar"/>
    <object type="ornament" x="1" y="2" model="small_pyramid"/>
    <object type="ornament" x="4" y="2" model="fern"/>
    <object type="ornament" x="8" y="2" model="fern"/>
    <object type="ornament" x="11" y="2" model="small_pyramid"/>
    <object type="ornament" x="0" y="3" model="palm"/>
    <object type="ornament" x="4" y="3" model="square_pillar"/>
    <object type="ornament" x="5" y="3" model="fern"/>
    <object type="ornament" x="7" y="3" model="fern"/>
    <object type="ornament" x="8" y="3" model="square_pillar"/>
    <object type="ornament" x="12" y="3" model="palm"/>
    <object type="ornament" x="0" y="4" model="fern"/>
    <object type="fish" x="2" y="4"/>
    <object type="ornament" x="4" y="4" model="jars"/>
    <object type="ornament" x="8" y="4" model="jars"/>
    <object type="ornament" x="12" y="4" model="jars"/>
    <object type="fish" x="10" y="5"/>
    <object type="ornament" x="1" y="6" model="fern"/>
    <object type="ornament" x="8" y="6" model="jars"/>
    <object type="hero" x="2" y="5" who="pip"/>
    <object type="hero" x="1" y="5" who="moss"/>
    <object type="hero" x="0" y="5" who="juno"/>
    <object type="hero" x="6" y="2" who="bram"/>
    <object type="torch" id="left" x="4" y="1" absent="true"/>
    <object type="torch" id="right" x="8" y="1" absent="true"/>
  </objects>
  <solution rules="1">60t [@pip r] 27t [@pip r @moss r] 27t [@pip r @moss r @juno r] 27t [@pip d @moss r @juno r] 27t [@pip r @moss r @juno r] 27t [@pip r @moss d @juno r] 27t [@pip u] 27t [@bram d] 27t [@bram d] 27t [@bram d] 111t [@bram d] 111t [@bram d] 27t [@pip d @moss d @juno d] 27t 250t</solution>
</level>
