<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Playing with Fire" author="The Tumblewick authors" theme="garden">
  <!-- Wood burns, so the steel must cross the yard first while a wooden box is kept back for the water beyond. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <key symbol="G" type="exit_gate"/>
    <row>       ^###</row>
    <row>#######^#.##</row>
    <row>#...#;;^^~~####</row>
    <row>#....;;^^;~~#:#</row>
    <row>###..;;^;;~.G:#</row>
    <row> ~#..;;#;;~.##</row>
    <row>  ...;;  ;~~</row>
  </tiles>
  <objects>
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
  <solution rules="1">4rdrl2urdldrd3lurulu2ld4rurdldr2dlulu4rdu3rdu2ru</solution>
  <solution rules="1" perfect="true">2rdrd2rul2ur2du3lu2ld4rurdldrl2d2l2urulu2ld4rurdldr2l2drulu4rdr4u3d4l2drulu6rdu2ru</solution>
</level>
