<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Last Ferry" author="The Tumblewick authors" theme="wood" backdrop="forest" music="breezy" notes="No raft stops by the exit for three of the four, so they park rafts as stops for one another and cross them as stepping stones, and one raft is fetched back again and again. The coin that opens the exit needs a raft boarded from another raft, so that it sails up the west shore." key_piece="raft 2,5; raft 2,3; raft 7,4; raft 5,6">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="~" type="water"/>
    <row>  . ..  .</row>
    <row> .:.:.....</row>
    <row> .~~.~~:..</row>
    <row> :~~~~~~.</row>
    <row> .~~G~:~~:</row>
    <row> :~~~.~~~.</row>
    <row> .~~~~~~:</row>
    <row>    .: .</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="3" who="juno"/>
    <object type="hero" x="6" y="4"/>
    <object type="hero" x="1" y="5" who="bram"/>
    <object type="hero" x="5" y="7" who="moss"/>
    <object type="ornament" x="2" y="0" model="pine"/>
    <object type="ornament" x="4" y="0" model="pine"/>
    <object type="ornament" x="5" y="0" model="streetlamp"/>
    <object type="ornament" x="8" y="0" model="pine"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="coin" x="2" y="1"/>
    <object type="ornament" x="3" y="1" model="bush"/>
    <object type="ornament" x="5" y="1" model="reeds"/>
    <object type="ornament" x="6" y="1" model="pine"/>
    <object type="ornament" x="7" y="1" model="streetlamp"/>
    <object type="ornament" x="8" y="1" model="pine"/>
    <object type="ornament" x="9" y="1" model="pine"/>
    <object type="ornament" x="1" y="2" model="bush"/>
    <object type="ornament" x="4" y="2" model="broken_pillar"/>
    <object type="ornament" x="8" y="2" model="broken_pillar"/>
    <object type="ornament" x="9" y="2" model="large_mushroom"/>
    <object type="raft" x="2" y="3"/>
    <object type="ornament" x="8" y="3" model="broken_pillar"/>
    <object type="ornament" x="1" y="4" model="bush"/>
    <object type="exit" x="4" y="4"/>
    <object type="raft" x="7" y="4"/>
    <object type="raft" x="2" y="5"/>
    <object type="ornament" x="5" y="5" model="broken_pillar"/>
    <object type="fish" x="7" y="5"/>
    <object type="ornament" x="9" y="5" model="reeds"/>
    <object type="ornament" x="1" y="6" model="bush"/>
    <object type="raft" x="5" y="6"/>
    <object type="ornament" x="4" y="7" model="reeds"/>
    <object type="ornament" x="7" y="7" model="reeds"/>
    <object type="sign" x="6" y="4" text="A raft stops against another raft. One with no room to sail is as good as a stepping stone."/>
  </objects>
  <solution rules="1">rrs14tus14trus14ts14tludrls14ts14tdrs14ts14trs14trluudds14ts14tru44tls14ts14tluu44trrluu44t3rluu</solution>
</level>
