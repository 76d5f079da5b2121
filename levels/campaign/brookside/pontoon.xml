<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Pontoon" author="The Tumblewick authors" theme="wood" backdrop="water" music="happy" notes="A loaded raft leaves without you, so both rafts are moored end to end in the narrows, where neither can sail and the steel can be pushed across them. For the bonus, first stop one raft against the other to reach the middle lane." key_piece="raft 3,2">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="~" type="water"/>
    <key symbol="_" type="blocked_floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="D" type="deep_wall"/>
    <key symbol="#" type="wall"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="^" type="lava"/>
    <key symbol=";" type="floor" style="d"/>
    <row>  .   ~.~   ___</row>
    <row> .,.D~~,D~~~___</row>
    <row> ,,~~~~~D~~~___</row>
    <row>.,,~~~~~~~,~D#.</row>
    <row> ,,~~~~~~~~~D#:</row>
    <row> ....D~~D....#G</row>
    <row> .....~~....^;;</row>
    <row> .....  ....</row>
    <row>  ...</row>
  </tiles>
  <objects>
    <object type="ornament" x="2" y="0" model="streetlamp"/>
    <object type="ornament" x="7" y="0" model="streetlamp"/>
    <object type="ornament" x="1" y="1" model="bush"/>
    <object type="ornament" x="3" y="1" model="square_pillar"/>
    <object type="fish" x="10" y="1"/>
    <object type="house" x="13" y="1" style="2"/>
    <object type="raft" x="3" y="2"/>
    <object type="ornament" x="0" y="3" model="streetlamp"/>
    <object type="fish" x="6" y="3"/>
    <object type="ornament" x="14" y="3" model="rainbow_statue"/>
    <object type="raft" x="3" y="4"/>
    <object type="ornament" x="12" y="5" model="broken_pillar"/>
    <object type="ornament" x="5" y="7" model="jars"/>
    <object type="ornament" x="8" y="7" model="bush"/>
    <object type="hero" x="1" y="7"/>
    <object type="steel_box" x="2" y="6"/>
    <object type="steel_box" x="3" y="7"/>
    <object type="coin" x="7" y="1"/>
    <object type="bonus_coin" x="10" y="3"/>
    <object type="exit" x="14" y="4"/>
    <object type="sign" x="1" y="6" text="A raft will carry a box, but it leaves without you. It cannot sail through another raft."/>
  </objects>
  <solution rules="1">ur4urudr3lululrud3lulld9r7lddlulu12ruu</solution>
  <solution rules="1" perfect="true">ururulrrludluurudr3lululrud3lulld9r7lddlulu12ruu</solution>
</level>
