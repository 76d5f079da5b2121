<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Dark Wick" author="The Tumblewick authors" theme="jade" backdrop="stars" music="dark" endless="true" notes="A story scene: the four friends reach the dark Wick.">
  <tiles>
    <key symbol="'" type="floor" z="1"/>
    <key symbol="a" type="floor" z="2"/>
    <key symbol="=" type="floor" style="b" z="5"/>
    <key symbol="b" type="floor" style="b" z="2"/>
    <key symbol="c" type="floor" style="b" z="1"/>
    <key symbol="d" type="floor"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="N" type="stairs" dir="north"/>
    <key symbol="e" type="floor" style="b"/>
    <row>    =aaa=</row>
    <row>  ' abbba '</row>
    <row>    abbba</row>
    <row>'  ''ccc''  '</row>
    <row>   dd;N;dd</row>
    <row> d d;;e;;d d</row>
    <row>   dd;e;dd</row>
    <row>  d  ded  d</row>
  </tiles>
  <objects>
    <object type="ornament" x="4" y="2" model="stone_lantern"/>
    <object type="ornament" x="6" y="1" model="great_wick"/>
    <object type="ornament" x="8" y="2" model="stone_lantern"/>
    <object type="ornament" x="3" y="3" model="pine"/>
    <object type="ornament" x="9" y="3" model="pine"/>
    <object type="ornament" x="3" y="4" model="streetlamp"/>
    <object type="ornament" x="4" y="4" model="stone_lantern"/>
    <object type="ornament" x="8" y="4" model="stone_lantern"/>
    <object type="ornament" x="9" y="4" model="streetlamp"/>
    <object type="ornament" x="3" y="6" model="bush"/>
    <object type="ornament" x="9" y="6" model="bush"/>
    <object type="hero" x="6" y="6" who="pip"/>
    <object type="hero" x="5" y="7" who="moss"/>
    <object type="hero" x="7" y="7" who="juno"/>
    <object type="hero" x="6" y="7" who="bram"/>
    <object type="light" id="night" color="black"/>
    <object type="weather" kind="rain"/>
  </objects>
  <solution rules="1">80t [@pip u] 31t [@moss u @juno u] 31t [@moss u @juno u @bram u] 63t [@moss l @juno r] 31t [@pip u] 31t [@pip u @bram u] 31t [@moss r @juno l] 63t [@pip l] 63t [@pip r] 31t [@pip r] 63t [@pip l] 31t [@pip u] 31t 200t</solution>
</level>
