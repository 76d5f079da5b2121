<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Wick Relit" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" endless="true" on_start="spawn:ring1:1500,spawn:ring2:1800,spawn:ring3:2100,spawn:ring4:2400,remove:lamp:2900,spawn:wick:3000,remove:night:3000,spawn:dawn:3000,play_sound:success.ogg:3000,spawn:isle1:3500,spawn:isle2:3800,spawn:isle3:4100,spawn:isle4:4400,spawn:isle5:4700,spawn:isle6:5000,spawn:isle7:5300,spawn:isle8:5600" notes="A story scene: Pip relights the Wick, and the islands answer.">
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
    <object type="hero" x="6" y="4" who="pip"/>
    <object type="hero" x="5" y="4" who="moss"/>
    <object type="hero" x="7" y="4" who="juno"/>
    <object type="hero" x="6" y="5" who="bram"/>
    <object type="light" id="night" color="black"/>
    <object type="torch" id="wick" x="6" y="0" absent="true"/>
    <object type="torch" id="ring1" x="4" y="2" absent="true"/>
    <object type="torch" id="ring2" x="8" y="2" absent="true"/>
    <object type="torch" id="ring3" x="5" y="0" absent="true"/>
    <object type="torch" id="ring4" x="7" y="0" absent="true"/>
    <object type="torch" id="isle1" x="2" y="6" absent="true"/>
    <object type="torch" id="isle2" x="1" y="4" absent="true"/>
    <object type="torch" id="isle3" x="0" y="2" absent="true"/>
    <object type="torch" id="isle4" x="2" y="0" absent="true"/>
    <object type="torch" id="isle5" x="10" y="0" absent="true"/>
    <object type="torch" id="isle6" x="12" y="2" absent="true"/>
    <object type="torch" id="isle7" x="11" y="4" absent="true"/>
    <object type="torch" id="isle8" x="10" y="6" absent="true"/>
    <object type="prism" id="lamp" x="6" y="0"/>
    <object type="coin" x="6" y="2"/>
    <object type="weather" id="dawn" kind="color_cycle" absent="true"/>
  </objects>
  <solution rules="1">70t [@pip u] 29t [@pip u] 239t [@pip l @moss l @juno r @bram l] 29t [@moss r @juno l @bram r] 29t [@pip r @moss u @juno u @bram r] 29t [@pip r @moss d @juno d @bram l] 29t [@moss l @juno r @bram u] 29t [@pip l @moss r @juno l] 29t [@moss u @juno u] 29t [@pip d @moss d @juno d @bram d] 29t 350t</solution>
</level>
