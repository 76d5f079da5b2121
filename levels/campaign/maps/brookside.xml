<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Brookside" author="The Tumblewick authors" theme="garden" backdrop="sky" music="happy" endless="true" notes="The map of Brookside: a brick lane that leaves the cottage and crosses two brooks.">
  <tiles>
    <key symbol="'" type="floor"/>
    <key symbol="~" type="water"/>
    <key symbol="." type="blocked_floor"/>
    <key symbol="=" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <row>  ''   ''~'' ''' ...'</row>
    <row>'...''...~..''..'...'</row>
    <row>'...'.===~==.'===...'</row>
    <row>'...'.='~~'=..='===.'</row>
    <row> '='.'=~~~~=''=~~~~'</row>
    <row>'.=====~~~'====~~~~~</row>
    <row>''.'..'~~''.''=~~~~''</row>
    <row> ###''~~~''''.=~~'..'</row>
    <row> ''''~~~~'' '.=~~==='</row>
    <row>   '~~~~~     '~~'..</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="4"/>
    <object type="travelpoint" x="4" y="5" dest_map="morning-stroll"/>
    <object type="travelpoint" x="6" y="2" dest_map="over-the-brook"/>
    <object type="travelpoint" x="11" y="2" dest_map="somewhere-to-stand"/>
    <object type="travelpoint" x="11" y="5" dest_map="the-ferry"/>
    <object type="travelpoint" x="14" y="5" dest_map="halfway-there"/>
    <object type="travelpoint" x="14" y="2" dest_map="plank-run"/>
    <object type="travelpoint" x="18" y="3" dest_map="playing-with-fire"/>
    <object type="travelpoint" x="14" y="8" dest_map="make-do-and-mend"/>
    <object type="travelpoint" x="19" y="8" dest_map="pontoon"/>
    <object type="ornament" x="2" y="0" model="oak"/>
    <object type="ornament" x="3" y="0" model="pine"/>
    <object type="ornament" x="7" y="0" model="oak"/>
    <object type="ornament" x="8" y="0" model="pine"/>
    <object type="ornament" x="10" y="0" model="pine"/>
    <object type="ornament" x="11" y="0" model="oak"/>
    <object type="ornament" x="13" y="0" model="pine"/>
    <object type="ornament" x="14" y="0" model="oak"/>
    <object type="ornament" x="15" y="0" model="pine"/>
    <object type="ornament" x="20" y="0" model="pine"/>
    <object type="ornament" x="0" y="1" model="oak"/>
    <object type="ornament" x="4" y="1" model="oak"/>
    <object type="ornament" x="5" y="1" model="pine"/>
    <object type="ornament" x="16" y="1" model="oak"/>
    <object type="house" x="18" y="1" style="3"/>
    <object type="ornament" x="20" y="1" model="oak"/>
    <object type="house" x="2" y="2" style="1"/>
    <object type="ornament" x="4" y="2" model="oak"/>
    <object type="vanishing_platform" x="9" y="2" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="13" y="2" model="oak"/>
    <object type="ornament" x="20" y="2" model="flowers"/>
    <object type="ornament" x="0" y="3" model="flowers"/>
    <object type="ornament" x="4" y="3" model="small_mushrooms"/>
    <object type="ornament" x="7" y="3" model="reeds"/>
    <object type="ornament" x="10" y="3" model="flowers"/>
    <object type="ornament" x="15" y="3" model="reeds"/>
    <object type="ornament" x="20" y="3" model="small_mushrooms"/>
    <object type="ornament" x="1" y="4" model="bush"/>
    <object type="ornament" x="3" y="4" model="bush"/>
    <object type="ornament" x="5" y="4" model="streetlamp"/>
    <object type="fish" x="9" y="4"/>
    <object type="ornament" x="12" y="4" model="fountain"/>
    <object type="ornament" x="13" y="4" model="streetlamp"/>
    <object type="ornament" x="10" y="5" model="streetlamp"/>
    <object type="fish" x="17" y="5"/>
    <object type="ornament" x="0" y="6" model="oak"/>
    <object type="ornament" x="3" y="6" model="flowers"/>
    <object type="ornament" x="6" y="6" model="bush"/>
    <object type="ornament" x="12" y="6" model="stump"/>
    <object type="ornament" x="13" y="6" model="flowers"/>
    <object type="ornament" x="20" y="6" model="oak"/>
    <object type="ornament" x="10" y="7" model="oak"/>
    <object type="ornament" x="17" y="7" model="reeds"/>
    <object type="ornament" x="1" y="8" model="rocks"/>
    <object type="ornament" x="3" y="8" model="flowers"/>
    <object type="fish" x="7" y="8"/>
    <object type="ornament" x="10" y="8" model="flowers"/>
    <object type="vanishing_platform" x="15" y="8" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="vanishing_platform" x="16" y="8" trigger_controlled="true" surface="wood" outline="false"/>
    <object type="ornament" x="20" y="8" model="flowers"/>
    <object type="ornament" x="14" y="9" model="bush"/>
    <object type="ornament" x="17" y="9" model="reeds"/>
  </objects>
</level>
