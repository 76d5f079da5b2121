<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Long Way Round" author="The Tumblewick authors" theme="garden" backdrop="stars" music="breezy" time="90" notes="One hero can time the gate for the other, but it is too far by the shore for the last, so a shortcut must be bridged first. For the bonus, bridge it from the cramped bank and take the other box through the gate." key_piece="floor_button 3,1;wood_box">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="~" type="water"/>
    <key symbol="." type="floor"/>
    <key symbol="y" type="floor_button" shape="timer" color="yellow"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="r" type="floor_button" shape="timer" color="red"/>
    <row>H###H~~~##HH#HH</row>
    <row>#..y..~~~.#:::#.</row>
    <row>#..;;;~~~.##G##.</row>
    <row>#....;~;;;Y::~:</row>
    <row>#....~~~..#::~~</row>
    <row>#....~~~..#:~~</row>
    <row>#R#..~~~...</row>
    <row>;;;........</row>
    <row>;r;; .....</row>
    <row> ;;.</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="9" who="moss"/>
    <object type="hero" x="3" y="9"/>
    <object type="ornament" x="5" y="1" model="pine"/>
    <object type="fish" x="7" y="1"/>
    <object type="exit" x="12" y="1"/>
    <object type="ornament" x="15" y="1" model="oak"/>
    <object type="ornament" x="15" y="2" model="pine"/>
    <object type="ornament" x="4" y="3" model="flowers"/>
    <object type="bonus_coin" x="14" y="3"/>
    <object type="coin" x="12" y="4"/>
    <object type="wood_box" x="2" y="5"/>
    <object type="ornament" x="11" y="5" model="reeds"/>
    <object type="fish" x="13" y="5"/>
    <object type="fish" x="6" y="6"/>
    <object type="wood_box" x="9" y="6"/>
    <object type="ornament" x="2" y="7" model="bush"/>
    <object type="ornament" x="3" y="8" model="stump"/>
    <object type="ornament" x="9" y="8" model="bush"/>
    <object type="time_capsule" x="9" y="1" seconds="60"/>
    <object type="time_capsule" x="10" y="6" seconds="60"/>
    <object type="sign" x="3" y="2" text="Too far to run? Take your time and build a shortcut first. Capsules add to the clock."/>
    <object type="sign" x="2" y="8" text="A timer button holds its gate for only a few seconds. Step on it and keep going!"/>
  </objects>
  <solution rules="1">s14tul3u3rdd6ruldl3uru4lululrdrd7rd3u44tlul5urruurdrd7ruu</solution>
  <solution rules="1" perfect="true">s14tul3urrurddld4rdr4urul4dr3ulu3lululdrrd7rdurrlluu44tlul6urrudrrd7ruu</solution>
</level>
