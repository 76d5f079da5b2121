<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Hollow Marsh" author="The Tumblewick authors" theme="spooky" backdrop="stars" music="spooky" endless="true" notes="The map of Hollow Marsh: a boardwalk from tussock to tussock, past the churchyard.">
  <tiles>
    <key symbol="'" type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="~" type="water"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="=" type="floor" style="b"/>
    <row>   ''  '#####'  '...'</row>
    <row> '''~~~#;;;;#~'~'...'</row>
    <row>''~~~~~#;;;;#~~~....'</row>
    <row>''~=~~~~~~~~~~=~~~=''</row>
    <row>'~~~~~~~='~'~~~~~~~~</row>
    <row>.~~~~~'~~~~#'~~~~~'~</row>
    <row>=~=~~~~~~~~~~~~~~~~~#</row>
    <row>.~~~~~~~=~~~=~~~~~~''</row>
    <row> ~''~~'~~~~~~~~~~~~~</row>
    <row> ''#'#~~~~~'~~~=~~='</row>
    <row>   '''~~  ~~~~  ~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="6"/>
    <object type="travelpoint" x="2" y="6" dest_map="hungry-neighbour"/>
    <object type="travelpoint" x="3" y="3" dest_map="contrary"/>
    <object type="travelpoint" x="8" y="4" dest_map="boomerang"/>
    <object type="travelpoint" x="8" y="7" dest_map="spirit-level"/>
    <object type="travelpoint" x="12" y="7" dest_map="friendly-fire"/>
    <object type="travelpoint" x="14" y="3" dest_map="last-saucer-flying"/>
    <object type="travelpoint" x="18" y="3" dest_map="live-bait"/>
    <object type="travelpoint" x="15" y="9" dest_map="changing-places"/>
    <object type="travelpoint" x="18" y="9" dest_map="puppet-theatre"/>
    <object type="ornament" x="3" y="0" model="dead_tree"/>
    <object type="ornament" x="4" y="0" model="dead_tree"/>
    <object type="ornament" x="7" y="0" model="pine"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="11" y="0" model="statue"/>
    <object type="ornament" x="13" y="0" model="pine"/>
    <object type="ornament" x="16" y="0" model="dead_tree"/>
    <object type="ornament" x="20" y="0" model="large_mushroom"/>
    <object type="ornament" x="1" y="1" model="dead_tree"/>
    <object type="ornament" x="3" y="1" model="reeds"/>
    <object type="ghost" x="9" y="1"/>
    <object type="ornament" x="14" y="1" model="large_mushroom"/>
    <object type="torch" x="16" y="1"/>
    <object type="house" x="18" y="1" style="3"/>
    <object type="ornament" x="20" y="1" model="dead_tree"/>
    <object type="ornament" x="0" y="2" model="large_mushroom"/>
    <object type="ornament" x="20" y="2" model="heather"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="vanishing_platform" x="4" y="3" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="5" y="3" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="15" y="3" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="16" y="3" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="17" y="3" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="19" y="3" model="streetlamp"/>
    <object type="torch" x="0" y="4"/>
    <object type="vanishing_platform" x="3" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="5" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="6" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="7" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="9" y="4" model="streetlamp"/>
    <object type="ornament" x="11" y="4" model="dead_tree"/>
    <object type="vanishing_platform" x="14" y="4" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="3" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="6" y="5" model="heather"/>
    <object type="vanishing_platform" x="8" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="12" y="5" model="heather"/>
    <object type="vanishing_platform" x="14" y="5" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="fish" x="16" y="5"/>
    <object type="ornament" x="18" y="5" model="broken_pillar"/>
    <object type="vanishing_platform" x="1" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="3" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="8" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="14" y="6" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="fish" x="5" y="7"/>
    <object type="vanishing_platform" x="9" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="10" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="11" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="13" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="14" y="7" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="torch" x="19" y="7"/>
    <object type="ornament" x="20" y="7" model="large_mushroom"/>
    <object type="ornament" x="2" y="8" model="dead_tree"/>
    <object type="ornament" x="6" y="8" model="broken_pillar"/>
    <object type="vanishing_platform" x="12" y="8" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="1" y="9" model="dead_tree"/>
    <object type="fish" x="9" y="9"/>
    <object type="ornament" x="11" y="9" model="reeds"/>
    <object type="vanishing_platform" x="12" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="13" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="14" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="16" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="17" y="9" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="19" y="9" model="reeds"/>
    <object type="ornament" x="3" y="10" model="heather"/>
    <object type="torch" x="5" y="10"/>
    <object type="light" color="black"/>
  </objects>
</level>
