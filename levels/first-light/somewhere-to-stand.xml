<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Somewhere to Stand" author="The Tumblewick authors" theme="garden">
  <!-- A bridge is also a place to stand: spend one box in the pond to get behind the other two. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="T" type="wall" height="2"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <row> TH###H~~THHT</row>
    <row>H#~~~.#~~#::#</row>
    <row>#~~.;;.~~#::#</row>
    <row>#~~;;;.~~#G##</row>
    <row>#.~;,,,~~,,,.</row>
    <row>..,,,..~~....</row>
    <row> ,,....~~...</row>
    <row>  ...  ~~ .</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="6"/>
    <object type="wood_box" x="4" y="2"/>
    <object type="wood_box" x="5" y="3"/>
    <object type="wood_box" x="4" y="5"/>
    <object type="coin" x="10" y="4"/>
    <object type="coin" x="11" y="5"/>
    <object type="coin" x="4" y="6"/>
    <object type="exit" x="11" y="1"/>
    <object type="sign" x="2" y="5" text="The river is two boxes wide. Count before you push."/>
  </objects>
  <solution rules="1">u3rdu2r3ul2dld7rul3ur</solution>
</level>
