<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Return Fire" author="The Tumblewick authors" theme="cave" backdrop="stars" music="puzzly" notes="Pip's cannon shoots Moss free, but points away from Pip's own door. Moss must take the pair of mirrors apart and set it wider, so that a shot through one gap in the rocks comes home through the other." key_piece="push_cannon;reflector 11,4;reflector 11,5">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="^" type="lava"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <row>   ;H#H^^H#H#;</row>
    <row> H##,,,#^....#H#</row>
    <row> #,,,,,^^.^....#</row>
    <row> #:;,^,;^^...;:#</row>
    <row> ;:^,,,;^....^:;</row>
    <row>  ^^,,,^^...;^^</row>
    <row>   ~,,,;^......;</row>
    <row>  ~~~~ ^^^</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="6"/>
    <object type="ornament" x="3" y="0" model="stalagmites"/>
    <object type="ornament" x="13" y="0" model="stalagmites"/>
    <object type="wood_box" x="2" y="2"/>
    <object type="wood_box" x="14" y="2"/>
    <object type="ornament" x="3" y="3" model="broken_pillar"/>
    <object type="ornament" x="7" y="3" model="broken_pillar"/>
    <object type="ornament" x="13" y="3" model="stalagmites"/>
    <object type="ornament" x="1" y="4" model="small_mushrooms"/>
    <object type="exit" x="2" y="4"/>
    <object type="push_cannon" x="5" y="4" dir="east"/>
    <object type="ornament" x="7" y="4" model="rocks"/>
    <object type="reflector" x="11" y="4" slant="back"/>
    <object type="hero" x="14" y="4" who="moss"/>
    <object type="ornament" x="15" y="4" model="rocks"/>
    <object type="reflector" x="11" y="5" slant="forward"/>
    <object type="ornament" x="12" y="5" model="broken_pillar"/>
    <object type="ornament" x="7" y="6" model="stalagmites"/>
    <object type="exit" x="14" y="6"/>
    <object type="ornament" x="15" y="6" model="streetlamp"/>
    <object type="fish" x="4" y="7"/>
    <object type="sign" x="4" y="6" text="Moss is shut in, and so is your way out. Fire can cross the lava at two gaps in the rocks."/>
  </objects>
  <solution rules="1">uurdruudll3urr3dus14tuullddluldl53tddrruuruuldrdlddll73turdr3uldldrds289tu4ldd44t4r</solution>
</level>
