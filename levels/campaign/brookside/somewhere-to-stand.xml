<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Somewhere to Stand" author="The Tumblewick authors" theme="garden">
  <!-- The bridge to the islet must also be the place to stand behind the box on the river bank. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <row> ########~HHHHH</row>
    <row>##~~~#.#~~#:::#</row>
    <row>#~~..~~#~~##G##</row>
    <row>#~~...~.~...,.#</row>
    <row>#.~~~~..~~..,.#</row>
    <row>........~~..,.</row>
    <row>,,,,,,,,~~....</row>
    <row> .......~~ ..</row>
    <row>   ...</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="6"/>
    <object type="wood_box" x="7" y="3"/>
    <object type="wood_box" x="11" y="4"/>
    <object type="wood_box" x="4" y="6"/>
    <object type="coin" x="3" y="2"/>
    <object type="coin" x="12" y="5"/>
    <object type="coin" x="6" y="6"/>
    <object type="bonus_coin" x="6" y="1"/>
    <object type="exit" x="12" y="1"/>
    <object type="sign" x="2" y="6" text="A bridge is also a place to stand. Pink coins are a bonus: take them only if you fancy it."/>
  </objects>
  <solution rules="1">d3rulu2rdr3u2luld7r2d2r4u</solution>
  <solution rules="1" perfect="true">d3rulu2rdr3u2luld7r2drudr2u5ldl3u2d6r2u</solution>
</level>
