<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Somewhere to Stand" author="The Tumblewick authors" theme="garden" music="happy" notes="The bridge to the islet must also be the place to stand behind the box on the river bank. For the bonus, stand inside the false hedge and send the far box back over both bridges." key_piece="water 6,3">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="_" type="blocked_floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="%" type="fake_wall"/>
    <key symbol="," type="floor" style="b"/>
    <row> ..##.#.~~___ #.#</row>
    <row>.#~~~#.#~~___##:#</row>
    <row>#~~..~~#~~___#HG#</row>
    <row>.~~...~.~.....%,.</row>
    <row>..~~~~..~~,,,,%,.</row>
    <row>........~~,...#.</row>
    <row>,,,,,,,,~~,...</row>
    <row> .......~~ ...</row>
    <row>   .....~~</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="0" model="oak"/>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="5" y="0" model="oak"/>
    <object type="ornament" x="7" y="0" model="pine"/>
    <object type="ornament" x="15" y="0" model="rainbow_statue"/>
    <object type="ornament" x="0" y="1" model="oak"/>
    <object type="fish" x="8" y="1"/>
    <object type="house" x="11" y="1" style="1"/>
    <object type="fish" x="2" y="2"/>
    <object type="ornament" x="0" y="3" model="reeds"/>
    <object type="ornament" x="16" y="3" model="flowers"/>
    <object type="ornament" x="0" y="4" model="stump"/>
    <object type="ornament" x="16" y="4" model="bush"/>
    <object type="ornament" x="0" y="5" model="bush"/>
    <object type="ornament" x="5" y="5" model="stump"/>
    <object type="ornament" x="15" y="5" model="flowers"/>
    <object type="fish" x="9" y="6"/>
    <object type="ornament" x="4" y="7" model="flowers"/>
    <object type="ornament" x="13" y="7" model="rocks"/>
    <object type="hero" x="1" y="6"/>
    <object type="wood_box" x="7" y="3"/>
    <object type="wood_box" x="13" y="3"/>
    <object type="wood_box" x="2" y="7"/>
    <object type="coin" x="3" y="2"/>
    <object type="coin" x="11" y="5"/>
    <object type="coin" x="7" y="7"/>
    <object type="bonus_coin" x="6" y="1"/>
    <object type="exit" x="15" y="1"/>
    <object type="sign" x="2" y="6" text="A bridge is also a place to stand. Pink stars are a bonus: take them only if you fancy it."/>
    <object type="sign" x="12" y="4" text="The darker hedge is only leaves. Follow the path straight through it."/>
  </objects>
  <solution rules="1">dru3rddllulu3rdrrl4ullulrd7rddu3ruruu</solution>
  <solution rules="1" perfect="true">dru3rddllulu3rdrrl4ullulrd7rddu3ru7ldl3udd9ruu</solution>
</level>
