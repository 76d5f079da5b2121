<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Gale" author="The Tumblewick authors" theme="jade" backdrop="stars" music="dark" endless="true" on_start="remove:isle1:1000,remove:isle2:1350,remove:isle3:1700,remove:isle4:2050,remove:isle5:2400,remove:isle6:2750,remove:isle7:3100,remove:isle8:3450,remove:ring1:3900,remove:ring2:4250,remove:ring3:4600,remove:ring4:4950,remove:wick:6000,spawn:cold_wick:6000,play_sound:fizzle.ogg:6000,spawn:spark1:6000,spawn:spark2:6120,spawn:spark3:6240,spawn:spark4:6360,spawn:spark5:6480,spawn:spark6:6600,spawn:spark7:6720,spawn:spark8:6840" notes="A story scene: the gale puts the flames out, and scatters their sparks.">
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
    <object type="ornament" id="wick" x="6" y="1" model="burning_wick"/>
    <object type="ornament" id="cold_wick" x="6" y="1" model="great_wick" absent="true"/>
    <object type="ornament" x="8" y="2" model="stone_lantern"/>
    <object type="ornament" x="3" y="3" model="pine"/>
    <object type="ornament" x="9" y="3" model="pine"/>
    <object type="ornament" x="3" y="4" model="streetlamp"/>
    <object type="ornament" x="4" y="4" model="stone_lantern"/>
    <object type="ornament" x="8" y="4" model="stone_lantern"/>
    <object type="ornament" x="9" y="4" model="streetlamp"/>
    <object type="ornament" x="3" y="6" model="bush"/>
    <object type="ornament" x="9" y="6" model="bush"/>
    <object type="hero" x="6" y="6" who="pip" absent="true"/>
    <object type="torch" id="ring1" x="4" y="3"/>
    <object type="torch" id="ring2" x="8" y="3"/>
    <object type="torch" id="ring3" x="4" y="0"/>
    <object type="torch" id="ring4" x="8" y="0"/>
    <object type="torch" id="isle1" x="2" y="7"/>
    <object type="torch" id="isle2" x="1" y="5"/>
    <object type="torch" id="isle3" x="0" y="3"/>
    <object type="torch" id="isle4" x="2" y="1"/>
    <object type="torch" id="isle5" x="10" y="1"/>
    <object type="torch" id="isle6" x="12" y="3"/>
    <object type="torch" id="isle7" x="11" y="5"/>
    <object type="torch" id="isle8" x="10" y="7"/>
    <object type="light" id="night" color="black"/>
    <object type="weather" kind="rain"/>
    <object type="weather" kind="lightning"/>
    <object type="coin" id="spark1" x="5" y="3" absent="true"/>
    <object type="coin" id="spark2" x="7" y="3" absent="true"/>
    <object type="coin" id="spark3" x="6" y="5" absent="true"/>
    <object type="coin" id="spark4" x="3" y="5" absent="true"/>
    <object type="coin" id="spark5" x="9" y="5" absent="true"/>
    <object type="coin" id="spark6" x="4" y="6" absent="true"/>
    <object type="coin" id="spark7" x="8" y="6" absent="true"/>
    <object type="coin" id="spark8" x="6" y="7" absent="true"/>
  </objects>
  <solution rules="1">950t</solution>
</level>
