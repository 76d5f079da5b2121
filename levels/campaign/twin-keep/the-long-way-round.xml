<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Long Way Round" author="The Tumblewick authors" theme="garden" backdrop="stars" time="120">
  <!-- The timed gate is too far by the shore, so a shortcut must be bridged first, and only the far bank has room to push. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="r" type="floor_button" shape="timer" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="y" type="floor_button" shape="timer" color="yellow"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <row>H####~~~##HHHHH</row>
    <row>#..y.#~~~.#:::#</row>
    <row>#..;;;~~~.##G##</row>
    <row>#...#;~;;;Y::~:</row>
    <row>#....~~~..#::~~</row>
    <row>#....~~~..##~~</row>
    <row>#R#..~~~...</row>
    <row>;;#........</row>
    <row>;r;# ....</row>
    <row> ;;;</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="9"/>
    <object type="wood_box" x="2" y="5"/>
    <object type="wood_box" x="9" y="6"/>
    <object type="coin" x="12" y="4"/>
    <object type="bonus_coin" x="14" y="3"/>
    <object type="time_capsule" x="9" y="2"/>
    <object type="time_capsule" x="10" y="6"/>
    <object type="exit" x="12" y="1"/>
    <object type="sign" x="3" y="2" text="Too far to run? Take your time and build a shortcut first. Capsules add to the clock."/>
    <object type="sign" x="2" y="9" text="A timer button holds its gate for only a few seconds. Step on it and keep going!"/>
  </objects>
  <solution rules="1">lul3u2rur2dld4rdr4uru4lululd2rd6rdr3u</solution>
  <solution rules="1" perfect="true">lul3u2rur2dld4rdr4urul4dr3ulu3lululd2rd7rdu2r2l2u</solution>
</level>
