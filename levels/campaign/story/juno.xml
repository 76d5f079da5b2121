<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Juno" author="The Tumblewick authors" theme="sand" backdrop="water" music="breezy" endless="true" notes="A story scene: Juno starts her robot for Pip and Moss.">
  <tiles>
    <key symbol="'" type="floor"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="=" type="floor" style="b"/>
    <row>  '' ''''</row>
    <row> '''''.'#####</row>
    <row>'~~'''''#;;;#</row>
    <row>~~~'''='#;';#</row>
    <row>'=======#;;;#</row>
    <row> '======#####</row>
    <row>  ''' '''</row>
  </tiles>
  <objects>
    <object type="ornament" x="2" y="0" model="palm"/>
    <object type="ornament" x="3" y="0" model="small_pyramid"/>
    <object type="ornament" x="8" y="0" model="palm"/>
    <object type="ornament" x="1" y="1" model="cactus"/>
    <object type="ornament" x="4" y="1" model="palm"/>
    <object type="house" x="6" y="1" style="4"/>
    <object type="ornament" x="0" y="2" model="palm"/>
    <object type="fish" x="1" y="3"/>
    <object type="ornament" x="3" y="3" model="palm"/>
    <object type="ornament" x="4" y="3" model="large_box"/>
    <object type="ornament" x="10" y="3" model="broken_pillar"/>
    <object type="ornament" x="2" y="6" model="broken_pillar"/>
    <object type="keg" x="8" y="6"/>
    <object type="hero" x="1" y="4" who="pip"/>
    <object type="hero" x="0" y="4" who="moss"/>
    <object type="hero" x="6" y="3" who="juno"/>
    <object type="robot" id="bot" x="9" y="2" dir="east" disabled="true"/>
    <object type="lever" x="7" y="3" on_activate="enable:bot"/>
  </objects>
  <solution rules="1">60t [@pip r] 27t [@pip r @moss r] 27t [@pip r @moss r] 27t [@pip r @moss r] 27t [@moss r] 27t [@juno d] 111t [@juno u] 27t [@juno r] 55t [@juno e] 55t [@juno l] 27t [@pip d @moss d @juno d] 55t [@juno d] 27t 250t</solution>
</level>
