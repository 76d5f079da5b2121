<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Wick Relit" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" endless="true" on_start="spawn:ring1:1500,spawn:ring2:1800,spawn:ring3:2100,spawn:ring4:2400,remove:night:3000,spawn:dawn:3000,play_sound:success.ogg:3000,spawn:isle1:3500,spawn:isle2:3800,spawn:isle3:4100,spawn:isle4:4400,spawn:isle5:4700,spawn:isle6:5000,spawn:isle7:5300,spawn:isle8:5600" notes="A story scene: Pip relights the Wick, and the islands answer.">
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
    <object type="ornament" x="4" y="4" model="fern"/>
    <object type="ornament" x="8" y="4" model="fern"/>
    <object type="ornament" x="9" y="4" model="streetlamp"/>
    <object type="ornament" x="3" y="6" model="bush"/>
    <object type="ornament" x="9" y="6" model="bush"/>
    <object type="hero" x="6" y="5" who="pip"/>
    <object type="hero" x="5" y="5" who="moss"/>
    <object type="hero" x="7" y="5" who="juno"/>
    <object type="hero" x="6" y="6" who="bram"/>
    <object type="light" id="night" color="black"/>
    <object type="torch" id="ring1" x="4" y="3" absent="true"/>
    <object type="torch" id="ring2" x="8" y="3" absent="true"/>
    <object type="torch" id="ring3" x="4" y="0" absent="true"/>
    <object type="torch" id="ring4" x="8" y="0" absent="true"/>
    <object type="torch" id="isle1" x="2" y="7" absent="true"/>
    <object type="torch" id="isle2" x="1" y="5" absent="true"/>
    <object type="torch" id="isle3" x="0" y="3" absent="true"/>
    <object type="torch" id="isle4" x="2" y="1" absent="true"/>
    <object type="torch" id="isle5" x="10" y="1" absent="true"/>
    <object type="torch" id="isle6" x="12" y="3" absent="true"/>
    <object type="torch" id="isle7" x="11" y="5" absent="true"/>
    <object type="torch" id="isle8" x="10" y="7" absent="true"/>
    <object type="coin" x="6" y="3"/>
    <object type="weather" id="dawn" kind="color_cycle" absent="true"/>
  </objects>
  <solution rules="1">70t [@pip u] 29t [@pip u] 239t [@pip l @moss l @juno r @bram l] 29t [@moss r @juno l @bram r] 29t [@pip r @moss u @juno u @bram r] 29t [@pip r @moss d @juno d @bram l] 29t [@moss l @juno r @bram u] 29t [@pip l @moss r @juno l] 29t [@moss u @juno u] 29t [@pip d @moss d @juno d @bram d] 29t 350t</solution>
</level>
