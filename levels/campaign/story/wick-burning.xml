<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Wick Burns" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" endless="true" on_start="spawn:isle1:500,spawn:isle2:900,spawn:isle3:1300,spawn:isle4:1700,spawn:isle5:2100,spawn:isle6:2500,spawn:isle7:2900,spawn:isle8:3300" notes="A story scene: the Great Wick lights the eight islands.">
  <tiles>
    <key symbol="'" type="floor" z="1"/>
    <key symbol="a" type="floor" z="2"/>
    <key symbol="=" type="floor" style="b" z="6"/>
    <key symbol="b" type="floor" style="b" z="2"/>
    <key symbol="#" type="wall" z="2"/>
    <key symbol="c" type="floor" style="b" z="1"/>
    <key symbol="d" type="floor"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="N" type="stairs" dir="north"/>
    <key symbol="e" type="floor" style="b"/>
    <row>  '  a=a  '</row>
    <row>    ab#ba</row>
    <row>'  ''ccc''  '</row>
    <row>   dd;N;dd</row>
    <row> d d;;e;;d d</row>
    <row>   dd;e;dd</row>
    <row>  d  ded  d</row>
  </tiles>
  <objects>
    <object type="ornament" x="4" y="1" model="pillar"/>
    <object type="ornament" x="6" y="1" model="rainbow_statue"/>
    <object type="ornament" x="8" y="1" model="pillar"/>
    <object type="ornament" x="3" y="2" model="pine"/>
    <object type="ornament" x="9" y="2" model="pine"/>
    <object type="ornament" x="3" y="3" model="streetlamp"/>
    <object type="ornament" x="4" y="3" model="flowers"/>
    <object type="ornament" x="8" y="3" model="flowers"/>
    <object type="ornament" x="9" y="3" model="streetlamp"/>
    <object type="ornament" x="3" y="5" model="flowers"/>
    <object type="ornament" x="9" y="5" model="flowers"/>
    <object type="hero" x="6" y="6" who="pip" absent="true"/>
    <object type="torch" id="wick" x="6" y="0"/>
    <object type="torch" id="ring1" x="4" y="2"/>
    <object type="torch" id="ring2" x="8" y="2"/>
    <object type="torch" id="ring3" x="5" y="0"/>
    <object type="torch" id="ring4" x="7" y="0"/>
    <object type="torch" id="isle1" x="2" y="6" absent="true"/>
    <object type="torch" id="isle2" x="1" y="4" absent="true"/>
    <object type="torch" id="isle3" x="0" y="2" absent="true"/>
    <object type="torch" id="isle4" x="2" y="0" absent="true"/>
    <object type="torch" id="isle5" x="10" y="0" absent="true"/>
    <object type="torch" id="isle6" x="12" y="2" absent="true"/>
    <object type="torch" id="isle7" x="11" y="4" absent="true"/>
    <object type="torch" id="isle8" x="10" y="6" absent="true"/>
    <object type="light" id="night" color="black"/>
    <object type="light" color="white"/>
    <object type="coin" x="6" y="2" absent="true"/>
  </objects>
  <solution rules="1">900t</solution>
</level>
