<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Wick Burns" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" endless="true" on_start="spawn:isle1:500,spawn:isle2:900,spawn:isle3:1300,spawn:isle4:1700,spawn:isle5:2100,spawn:isle6:2500,spawn:isle7:2900,spawn:isle8:3300" notes="A story scene: the Great Wick lights the eight islands.">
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
    <object type="ornament" x="6" y="1" model="burning_wick"/>
    <object type="ornament" x="8" y="2" model="stone_lantern"/>
    <object type="ornament" x="3" y="3" model="pine"/>
    <object type="ornament" x="9" y="3" model="pine"/>
    <object type="ornament" x="3" y="4" model="streetlamp"/>
    <object type="ornament" x="4" y="4" model="stone_lantern"/>
    <object type="ornament" x="8" y="4" model="stone_lantern"/>
    <object type="ornament" x="9" y="4" model="streetlamp"/>
    <object type="ornament" x="3" y="6" model="bush"/>
    <object type="ornament" x="9" y="6" model="bush"/>
    <object type="hero" x="6" y="7" who="pip" absent="true"/>
    <object type="torch" id="ring1" x="4" y="3"/>
    <object type="torch" id="ring2" x="8" y="3"/>
    <object type="torch" id="ring3" x="4" y="0"/>
    <object type="torch" id="ring4" x="8" y="0"/>
    <object type="torch" id="isle1" x="2" y="7" absent="true"/>
    <object type="torch" id="isle2" x="1" y="5" absent="true"/>
    <object type="torch" id="isle3" x="0" y="3" absent="true"/>
    <object type="torch" id="isle4" x="2" y="1" absent="true"/>
    <object type="torch" id="isle5" x="10" y="1" absent="true"/>
    <object type="torch" id="isle6" x="12" y="3" absent="true"/>
    <object type="torch" id="isle7" x="11" y="5" absent="true"/>
    <object type="torch" id="isle8" x="10" y="7" absent="true"/>
    <object type="light" id="night" color="black"/>
    <object type="light" color="white"/>
  </objects>
  <solution rules="1">900t</solution>
</level>
