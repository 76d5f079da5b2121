<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Moss" author="The Tumblewick authors" theme="castle" backdrop="sky" music="puzzly" endless="true" on_start="play_sound:knock.ogg:2500,toggle:gate:3200" notes="A story scene: Moss opens the gate of the keep to Pip.">
  <tiles>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="'" type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="~" type="water"/>
    <row> W'''H#H'''W</row>
    <row>'#'.'';''.'#'</row>
    <row>'#'''';''''#'</row>
    <row>~W###H;H###W~</row>
    <row>~~~~~';'~~~~~</row>
    <row> ~~~~~~~~~~~</row>
    <row> ';;;;;'''</row>
  </tiles>
  <objects>
    <object type="ornament" x="0" y="1" model="pine"/>
    <object type="house" x="3" y="1" style="2"/>
    <object type="ornament" x="5" y="1" model="bush"/>
    <object type="ornament" x="7" y="1" model="bush"/>
    <object type="house" x="9" y="1" style="2"/>
    <object type="ornament" x="12" y="1" model="pine"/>
    <object type="ornament" x="0" y="2" model="oak"/>
    <object type="ornament" x="12" y="2" model="oak"/>
    <object type="ornament" x="3" y="3" model="statue"/>
    <object type="door" id="gate" x="6" y="3" locked="true" automatic="false"/>
    <object type="ornament" x="9" y="3" model="statue"/>
    <object type="fish" x="2" y="4"/>
    <object type="ornament" x="5" y="4" model="streetlamp"/>
    <object type="ornament" x="7" y="4" model="streetlamp"/>
    <object type="vanishing_platform" x="6" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="fish" x="10" y="5"/>
    <object type="ornament" x="1" y="6" model="bush"/>
    <object type="ornament" x="8" y="6" model="topiary"/>
    <object type="hero" x="2" y="6" who="pip"/>
    <object type="hero" x="6" y="1" who="moss"/>
  </objects>
  <solution rules="1">60t [@pip r] 27t [@pip r] 27t [@pip r] 27t [@pip r] 27t [@pip u] 111t [@moss d] 111t [@moss d] 27t [@moss d] 27t [@pip d] 27t [@pip l @moss d] 27t [@moss d] 27t [@pip d] 27t 200t</solution>
</level>
