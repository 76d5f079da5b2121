<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Last Box Standing" author="The Tumblewick authors" theme="cave" music="dark" notes="Two boxes jam the door and only one may burn. The other goes back out to wait while the mirror and the cannon put out the torch and sink, for wood must be the last to cross. For the bonus, the mirror is held back for a second shot." key_piece="wood_box 6,4;push_cannon;reflector">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <key symbol=":" type="floor" style="c"/>
    <row>     ;H.H</row>
    <row>  ;H###,#~~;</row>
    <row> ;#,,,,,#~~~~</row>
    <row> ^#;,,,,,~~.;</row>
    <row> ^^^^,,,^~~~</row>
    <row>  ^^^#.;^^~</row>
    <row>  ;^.....^^</row>
    <row>   ^.....^^;</row>
    <row>   ^:::::^^</row>
    <row>    ^^^^^^</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="8"/>
    <object type="ornament" x="5" y="0" model="stalagmites"/>
    <object type="bonus_coin" x="7" y="0"/>
    <object type="ornament" x="2" y="1" model="stalagmites"/>
    <object type="wood_box" x="7" y="1"/>
    <object type="ornament" x="11" y="1" model="pillar"/>
    <object type="ornament" x="1" y="2" model="pillar"/>
    <object type="fish" x="10" y="2"/>
    <object type="ornament" x="3" y="3" model="stalagmites"/>
    <object type="torch" x="8" y="3"/>
    <object type="exit" x="11" y="3"/>
    <object type="ornament" x="12" y="3" model="streetlamp"/>
    <object type="wood_box" x="6" y="4"/>
    <object type="wood_box" x="6" y="5"/>
    <object type="ornament" x="7" y="5" model="rocks"/>
    <object type="ornament" x="2" y="6" model="stalagmites"/>
    <object type="push_cannon" x="5" y="7" dir="east" rate="2"/>
    <object type="reflector" x="7" y="7" slant="forward"/>
    <object type="ornament" x="11" y="7" model="stalagmites"/>
    <object type="sign" x="7" y="8" text="Wood bridges water alone, but other things take two. Count before you burn."/>
  </objects>
  <solution rules="1">ruldll258turllurruuruul4dldd3ruulrddlul3ulu3rldl3drruldl3ulu3rldlddlldrdr4ulu6r</solution>
  <solution rules="1">ru280tldluruluuruul3d60tdrdd3luurlddrur3ulu3rldl3dllurdr3ulu3rldlddrrdldl4ulu6r</solution>
  <solution rules="1" perfect="true">ruldl293tudllurrluruuruul4dldd3ruulrddlul3ulur4drruldl3uluur78truuddldrrll3drddl4ulu3rldlddlldrdr4ulu6r</solution>
  <solution rules="1" perfect="true">ru280tldluruluuruul3d60tdrdd3luurlddrur3ulur4dllurdr3u700tl700tuurruuddldrrll3dlddr4ulu3rldlddrrdldl4ulu6r</solution>
</level>
