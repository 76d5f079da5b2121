<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Round the Bend" author="The Tumblewick authors" theme="jade" backdrop="city" music="nostalgic" notes="The box plugs the lane and has three corners to turn, so a friend must go ahead to wait at each before it is pushed." key_piece="wood_box">
  <tiles>
    <key symbol="x" type="blocked_floor"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="b"/>
    <row> xxx .  .</row>
    <row>.xxx.###,#.</row>
    <row> xxx#,,,,#.</row>
    <row> ..,,#,#,#~~</row>
    <row> ..,.,,#~~~~~</row>
    <row>  ... ,#:~~~</row>
    <row>   . ..  .~</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="3" who="juno"/>
    <object type="hero" x="2" y="4"/>
    <object type="hero" x="3" y="5" who="moss"/>
    <object type="hero" x="6" y="5" who="bram"/>
    <object type="ornament" x="5" y="0" model="pine"/>
    <object type="ornament" x="8" y="0" model="streetlamp"/>
    <object type="ornament" x="0" y="1" model="pine"/>
    <object type="house" x="2" y="1" style="1"/>
    <object type="ornament" x="4" y="1" model="bamboo"/>
    <object type="ornament" x="10" y="1" model="bamboo"/>
    <object type="ornament" x="10" y="2" model="reeds"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="ornament" x="1" y="4" model="bush"/>
    <object type="wood_box" x="4" y="4"/>
    <object type="fish" x="11" y="4"/>
    <object type="ornament" x="2" y="5" model="bush"/>
    <object type="ornament" x="4" y="5" model="bush"/>
    <object type="exit" x="8" y="5"/>
    <object type="ornament" x="3" y="6" model="fern"/>
    <object type="ornament" x="5" y="6" model="bush"/>
    <object type="ornament" x="6" y="6" model="fern"/>
    <object type="ornament" x="9" y="6" model="streetlamp"/>
    <object type="sign" x="3" y="4" text="A box in a corner is stuck, unless a friend is already waiting behind it."/>
    <object type="source3d" x="11" y="5" path="brook.ogg" volume="-12"/>
  </objects>
  <solution rules="1">s14turs14ts14tus14ts14tus14ts14tllrrs14ts14tdrs14ts14tds14ts14truurrs14trrdrruus14ts14t3rs14ts14ts14tus14ts14ts14tls14tus14trs14ts14trs14ts14ts14tus14trs14tus14tus14tdus14tr3d44trr3d44turr3d44t4d</solution>
</level>
