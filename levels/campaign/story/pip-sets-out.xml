<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Pip Sets Out" author="The Tumblewick authors" theme="garden" backdrop="sky" music="happy" endless="true" on_start="spawn:spark:1500" notes="A story scene: Pip leaves the cottage and finds the first spark.">
  <tiles>
    <key symbol="'" type="floor"/>
    <key symbol="~" type="water"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <row> '''''''~''</row>
    <row>'''.''''~''''</row>
    <row>''''''''~~'''</row>
    <row>''':''':~::::</row>
    <row> '':::::~~~''</row>
    <row> '##'''~~~''</row>
    <row>   ''  ~~</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="0" model="pine"/>
    <object type="ornament" x="5" y="0" model="oak"/>
    <object type="ornament" x="6" y="0" model="pine"/>
    <object type="ornament" x="9" y="0" model="pine"/>
    <object type="ornament" x="10" y="0" model="oak"/>
    <object type="ornament" x="0" y="1" model="oak"/>
    <object type="house" x="3" y="1" style="1"/>
    <object type="ornament" x="6" y="1" model="bush"/>
    <object type="ornament" x="11" y="1" model="oak"/>
    <object type="ornament" x="12" y="1" model="pine"/>
    <object type="ornament" x="0" y="2" model="bush"/>
    <object type="ornament" x="6" y="2" model="streetlamp"/>
    <object type="ornament" x="10" y="2" model="streetlamp"/>
    <object type="ornament" x="11" y="2" model="small_mushrooms"/>
    <object type="ornament" x="1" y="3" model="flowers"/>
    <object type="ornament" x="2" y="3" model="bush"/>
    <object type="ornament" x="4" y="3" model="bush"/>
    <object type="vanishing_platform" x="8" y="3" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="fish" x="9" y="4"/>
    <object type="ornament" x="12" y="4" model="flowers"/>
    <object type="ornament" x="1" y="5" model="small_mushrooms"/>
    <object type="ornament" x="4" y="5" model="flowers"/>
    <object type="ornament" x="11" y="5" model="small_mushrooms"/>
    <object type="hero" x="3" y="3" who="pip"/>
    <object type="coin" id="spark" x="11" y="3" absent="true"/>
  </objects>
  <solution rules="1">70t [@pip d] 83t [@pip l] 55t [@pip r] 83t [@pip r] 27t [@pip r] 27t [@pip r] 27t [@pip r] 27t [@pip u] 55t [@pip r] 27t [@pip r] 83t [@pip r] 27t [@pip r] 27t 150t</solution>
</level>
