<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Playing with Fire" author="The Tumblewick authors" theme="garden" backdrop="lava" music="happy" notes="Wood burns, so the steel must cross the yard first while a wooden box is kept back for the water beyond. For the bonus, clear the yard without burning either wooden box." key_piece="lava">
  <tiles>
    <key symbol="t" type="floor" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="^" type="lava"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <row>    tt.^#..</row>
    <row>#tttt..^#.##</row>
    <row>....#;;^^~~##.#</row>
    <row>.....;;^^;~~#:#</row>
    <row>#.#..;;^;;~.G:#</row>
    <row> ~...;;.;;~...</row>
    <row>  ...;;  ;~~</row>
  </tiles>
  <objects>
    <object type="ornament" x="4" y="0" model="pine"/>
    <object type="ornament" x="6" y="0" model="broken_pillar"/>
    <object type="ornament" x="9" y="0" model="oak"/>
    <object type="ornament" x="10" y="0" model="large_mushroom"/>
    <object type="ornament" x="1" y="1" model="pine"/>
    <object type="ornament" x="5" y="1" model="pine"/>
    <object type="ornament" x="6" y="1" model="broken_pillar"/>
    <object type="ornament" x="0" y="2" model="pine"/>
    <object type="fish" x="10" y="2"/>
    <object type="ornament" x="13" y="2" model="rainbow_statue"/>
    <object type="ornament" x="0" y="3" model="streetlamp"/>
    <object type="ornament" x="1" y="4" model="rocks"/>
    <object type="ornament" x="2" y="5" model="reeds"/>
    <object type="ornament" x="7" y="5" model="broken_pillar"/>
    <object type="ornament" x="12" y="5" model="bush"/>
    <object type="ornament" x="13" y="5" model="bush"/>
    <object type="hero" x="1" y="3"/>
    <object type="wood_box" x="4" y="4"/>
    <object type="wood_box" x="6" y="4"/>
    <object type="steel_box" x="4" y="3"/>
    <object type="steel_box" x="3" y="4"/>
    <object type="coin" x="8" y="5"/>
    <object type="coin" x="11" y="5"/>
    <object type="bonus_coin" x="9" y="1"/>
    <object type="exit" x="13" y="3"/>
    <object type="sign" x="2" y="3" text="Lava burns wood to nothing, but two steel boxes will bridge it. Mind what you let burn!"/>
  </objects>
  <solution rules="1">4rdrluurdldrd3lurululld4rurdldrddlulu4rdu3rdurru</solution>
  <solution rules="1" perfect="true">rrdrdrruluurddu3lulld4rurdldrlddlluurululld4rurdldrllddrulu4rdr4u3d4lddrulu6rdurru</solution>
</level>
