<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Tinker Dunes" author="The Tumblewick authors" theme="sand" backdrop="water" music="breezy" endless="true" notes="The map of Tinker Dunes: a road of steel plates round the oasis to the workshop.">
  <tiles>
    <key symbol="'" type="floor" z="1"/>
    <key symbol="a" type="floor"/>
    <key symbol="." type="blocked_floor" z="1"/>
    <key symbol="b" type="blocked_floor"/>
    <key symbol="=" type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <row>   ''''      a   ...'</row>
    <row> '''''''  abbaaa ...'</row>
    <row> ''....b=====baa'...'</row>
    <row>aab======~~a=baaaa=b</row>
    <row>bba=bbbb~~~~=bbbbb=baa</row>
    <row>====baa~~~~b=======ba</row>
    <row>bbbbbbb~~~ab=bbbbbba</row>
    <row> a#;;;;;#aab=baaaaaaa</row>
    <row> a#;aaa;#aab=bbbbaaa</row>
    <row>  #;;;;;#  a=====ba</row>
    <row>             bbaba</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="5"/>
    <object type="travelpoint" x="2" y="5" dest_map="right-turns-only"/>
    <object type="travelpoint" x="5" y="3" dest_map="stand-well-back"/>
    <object type="travelpoint" x="8" y="2" dest_map="nowhere-to-go"/>
    <object type="travelpoint" x="12" y="2" dest_map="hot-potato"/>
    <object type="travelpoint" x="12" y="5" dest_map="traffic-jam"/>
    <object type="travelpoint" x="15" y="5" dest_map="one-at-a-time"/>
    <object type="travelpoint" x="18" y="3" dest_map="change-of-plan"/>
    <object type="travelpoint" x="12" y="9" dest_map="the-plunger"/>
    <object type="travelpoint" x="16" y="9" dest_map="catch-one-alive"/>
    <object type="ornament" x="6" y="0" model="cactus"/>
    <object type="ornament" x="13" y="0" model="palm"/>
    <object type="ornament" x="20" y="0" model="palm"/>
    <object type="ornament" x="1" y="1" model="palm"/>
    <object type="ornament" x="4" y="1" model="large_pyramid"/>
    <object type="ornament" x="7" y="1" model="palm"/>
    <object type="ornament" x="10" y="1" model="palm"/>
    <object type="ornament" x="15" y="1" model="small_pyramid"/>
    <object type="house" x="18" y="1" style="4"/>
    <object type="keg" x="20" y="1"/>
    <object type="ornament" x="1" y="2" model="cactus"/>
    <object type="vanishing_platform" x="9" y="2" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="10" y="2" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="11" y="2" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="15" y="2" model="large_box"/>
    <object type="keg" x="20" y="2"/>
    <object type="ornament" x="0" y="3" model="palm"/>
    <object type="vanishing_platform" x="3" y="3" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="4" y="3" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="6" y="3" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="7" y="3" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="8" y="3" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="11" y="3" model="cactus"/>
    <object type="vanishing_platform" x="12" y="3" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="14" y="3" model="palm"/>
    <object type="ornament" x="17" y="3" model="streetlamp"/>
    <object type="ornament" x="2" y="4" model="large_box"/>
    <object type="vanishing_platform" x="3" y="4" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="fish" x="10" y="4"/>
    <object type="vanishing_platform" x="12" y="4" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="18" y="4" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="21" y="4" model="palm"/>
    <object type="vanishing_platform" x="0" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="1" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="3" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="5" y="5" model="palm"/>
    <object type="ornament" x="6" y="5" model="palm"/>
    <object type="vanishing_platform" x="13" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="14" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="16" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="17" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="18" y="5" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="20" y="5" model="cactus"/>
    <object type="fish" x="8" y="6"/>
    <object type="vanishing_platform" x="12" y="6" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="keg" x="1" y="7"/>
    <object type="robot" x="3" y="7" dir="east"/>
    <object type="ornament" x="10" y="7" model="palm"/>
    <object type="vanishing_platform" x="12" y="7" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="15" y="7" model="broken_pillar"/>
    <object type="keg" x="17" y="7"/>
    <object type="keg" x="18" y="7"/>
    <object type="ornament" x="20" y="7" model="palm"/>
    <object type="ornament" x="1" y="8" model="palm"/>
    <object type="ornament" x="4" y="8" model="small_pyramid"/>
    <object type="ornament" x="5" y="8" model="jars"/>
    <object type="ornament" x="6" y="8" model="rocks"/>
    <object type="vanishing_platform" x="12" y="8" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="keg" x="19" y="8"/>
    <object type="ornament" x="11" y="9" model="jars"/>
    <object type="vanishing_platform" x="13" y="9" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="14" y="9" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="vanishing_platform" x="15" y="9" trigger_controlled="true" surface="metal" outline="false"/>
    <object type="ornament" x="18" y="9" model="cactus"/>
    <object type="ornament" x="15" y="10" model="broken_pillar"/>
  </objects>
</level>
