<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Right About" author="The Tumblewick authors" theme="sand" music="breezy" on_start="speak:A turntable sends you on to your right." notes="A turntable turns the pumice a corner that no push could." key_piece="turntable">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="^" type="lava"/>
    <key symbol="t" type="turntable"/>
    <row>#######^^^ </row>
    <row>#...t..^^^.</row>
    <row>#.#..t.^...</row>
    <row>#.#....^^^.</row>
    <row>#..#..#^^^ </row>
    <row> ...t.#^^^ </row>
  </tiles>
  <objects>
    <object type="pumice" x="3" y="2"/>
    <object type="exit" x="9" y="2"/>
    <object type="tinker" x="1" y="3"/>
    <object type="ornament" x="10" y="1" model="palm"/>
  </objects>
  <solution rules="1">uu3rdlur3dlul3urrdrddru53tu4r</solution>
</level>
