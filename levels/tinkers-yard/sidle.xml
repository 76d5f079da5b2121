<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Sidle" author="The Tumblewick authors" theme="garden" music="breezy" on_start="speak:The crab keeps in line with you. Every third step it needs a rest." notes="Lead the crab away, and take the lane while it rests. The wood can shield you too." key_piece="pumice">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <row>........  </row>
    <row>....#...  </row>
    <row>........  </row>
    <row>^.^^.^.^^^</row>
    <row>........^.</row>
    <row>~~~~~~~~~~</row>
  </tiles>
  <objects>
    <object type="tinker" x="0" y="0"/>
    <object type="wood_box" x="1" y="1"/>
    <object type="pumice" x="6" y="1"/>
    <object type="crab" x="0" y="4"/>
    <object type="exit" x="9" y="4"/>
  </objects>
  <solution rules="1">6r3du3lullrdrrdd5r</solution>
</level>
