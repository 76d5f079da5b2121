<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Ferry" author="The Tumblewick authors" theme="garden" backdrop="water" music="breezy" notes="The raft sails past the landing every time, until a box in its own lane stops it where it can be boarded from the side. For the bonus, leave the raft on the far bank, come home by land, and stop it against the other side of the same box." key_piece="wood_box">
  <tiles>
    <key symbol="#" type="wall"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="t" type="floor" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="~" type="water"/>
    <key symbol="D" type="deep_wall"/>
    <key symbol="," type="floor" style="b"/>
    <row>   #:# tttt</row>
    <row> .##G#.##tt</row>
    <row> .~D,D...~~.</row>
    <row> ~~D~~~.~~~~~</row>
    <row> ..~~~~~~~~...</row>
    <row>.,,~~~~~~~,,..</row>
    <row>.,.~...~~~....</row>
    <row>.,......~...</row>
    <row> ,..... ~</row>
    <row> .....  ~</row>
  </tiles>
  <objects>
    <object type="ornament" x="7" y="0" model="oak"/>
    <object type="ornament" x="1" y="1" model="oak"/>
    <object type="ornament" x="6" y="1" model="statue"/>
    <object type="ornament" x="10" y="1" model="oak"/>
    <object type="ornament" x="1" y="2" model="oak"/>
    <object type="ornament" x="11" y="2" model="pine"/>
    <object type="fish" x="2" y="3"/>
    <object type="fish" x="9" y="3"/>
    <object type="ornament" x="1" y="4" model="bush"/>
    <object type="ornament" x="13" y="4" model="streetlamp"/>
    <object type="ornament" x="0" y="5" model="streetlamp"/>
    <object type="raft" x="3" y="5"/>
    <object type="ornament" x="13" y="5" model="oak"/>
    <object type="fish" x="8" y="6"/>
    <object type="ornament" x="13" y="6" model="bush"/>
    <object type="ornament" x="3" y="7" model="stump"/>
    <object type="ornament" x="6" y="8" model="flowers"/>
    <object type="ornament" x="1" y="9" model="flowers"/>
    <object type="hero" x="1" y="7"/>
    <object type="wood_box" x="2" y="7"/>
    <object type="wood_box" x="10" y="6"/>
    <object type="coin" x="11" y="4"/>
    <object type="coin" x="6" y="7"/>
    <object type="bonus_coin" x="8" y="2"/>
    <object type="exit" x="4" y="0"/>
    <object type="sign" x="1" y="5" text="A raft sails straight on until something stops it. Step off, then board it again the way you want to go."/>
  </objects>
  <solution rules="1">uu4rud3lddld3rdr3urdld3l3urd4u</solution>
  <solution rules="1" perfect="true">urdld3rdruud3l3u3rudldrd6lurd4ruulduurrldl3u</solution>
</level>
