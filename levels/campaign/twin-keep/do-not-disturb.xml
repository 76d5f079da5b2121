<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Do Not Disturb" author="The Tumblewick authors" theme="castle" backdrop="warp" music="puzzly" notes="A teleporter is plain floor while its twin is blocked, so the heroes take turns to block one, until they can bring the box across and leave it there." key_piece="steel_box">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="." type="floor"/>
    <key symbol="T" type="teleporter" color="magenta"/>
    <key symbol="^" type="lava"/>
    <row> 11    W###W</row>
    <row> H##H##W:::#</row>
    <row> #,,#,,#:::#;.</row>
    <row> #,,,,,T::::;;</row>
    <row> .,,,,##:::  .</row>
    <row>  ,,,,   ::</row>
    <row>  ^^,^^</row>
    <row>  ^^T^^</row>
    <row>  ^^^^^</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="3"/>
    <object type="hero" x="2" y="4" who="moss"/>
    <object type="ornament" x="1" y="0" model="pine"/>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="10" y="1" model="pillar"/>
    <object type="steel_box" x="9" y="2"/>
    <object type="ornament" x="12" y="2" model="streetlamp"/>
    <object type="ornament" x="13" y="2" model="pine"/>
    <object type="exit" x="13" y="3"/>
    <object type="ornament" x="1" y="4" model="streetlamp"/>
    <object type="ornament" x="5" y="4" model="topiary"/>
    <object type="ornament" x="13" y="4" model="topiary"/>
    <object type="ornament" x="2" y="5" model="bush"/>
    <object type="ornament" x="5" y="5" model="topiary"/>
    <object type="sign" x="3" y="3" text="A teleporter is plain floor while something stands on its twin, or while the twin has no way out."/>
  </objects>
  <solution rules="1">4rs14trrdds14trs14tds14truurdrdll53tlrs14tudlldlluurdldrurdds14tls14tds14t6r44t3u9r</solution>
</level>
