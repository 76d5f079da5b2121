<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Light as Stone" author="The Tumblewick authors" theme="cave" music="breezy" on_start="speak:Pumice floats on anything. Wood is fussier." notes="The wood must take the water, so that the pumice is left for the lava." key_piece="pumice">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <row>######~~^^   </row>
    <row>##....~.^... </row>
    <row>#.....~..^...</row>
    <row>#..#..~~^^...</row>
    <row> ...##~~^^   </row>
  </tiles>
  <objects>
    <object type="pumice" x="3" y="2"/>
    <object type="tinker" x="4" y="2"/>
    <object type="exit" x="11" y="2"/>
    <object type="wood_box" x="2" y="3"/>
    <object type="ornament" x="12" y="3" model="small_mushrooms"/>
    <object type="model" x="11" y="1" file="pumice.obj" scale="60%" rotation="25"/>
  </objects>
  <solution rules="1">ulldrurrddluruld3lddrulu3rdrulurd3lu8rdr</solution>
</level>
