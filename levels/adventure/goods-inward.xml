<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Goods Inward" author="The Tumblewick authors" theme="wood" backdrop="city" music="puzzly" notes="The crate that is already on a goal has to come off it, and the bay is filled from the back, each crate going out to the east to be turned. For the bonus, shove the cupboard's crate in for good, take the coin, and let the room's own undo put the crate back." key_piece="crate">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="%" type="blocked_floor"/>
    <row>       ###</row>
    <row>   ....#,##.</row>
    <row>  .....#,,#...</row>
    <row> %%%####,###...</row>
    <row> %%%#,,,,#.#..~~</row>
    <row> %%%#,#,####.~~~</row>
    <row> .#,,,,,,,##.~~~~</row>
    <row> .#:#,,,,,,:::~~~</row>
    <row>..::##,#,,,#.:~~~</row>
    <row>.::..#######.::.~</row>
    <row> .:.  ~~~~~~.::~~</row>
    <row>       ~~~~~~~~~</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="8"/>
    <object type="move_history" minx="3" maxx="10" miny="1" maxy="8"/>
    <object type="crate" x="7" y="6"/>
    <object type="crate" x="6" y="7"/>
    <object type="crate" x="9" y="7"/>
    <object type="crate" x="8" y="3"/>
    <object type="goal" id="back" x="5" y="6"/>
    <object type="goal" id="middle" x="6" y="6"/>
    <object type="goal" id="front" x="7" y="6"/>
    <object type="goal" id="cupboard" x="8" y="3"/>
    <object type="and_gate" inputs="back, middle, front, cupboard" on_activate="unlock:quay,toggle:quay" on_deactivate="lock:quay"/>
    <object type="door" id="quay" x="11" y="7" locked="true" color="green"/>
    <object type="bonus_coin" x="9" y="2"/>
    <object type="travelpoint" x="13" y="9" dest_x="1" dest_y="9" dest_map="the-picklock.xml" dest_text="Along the quay to the town gate."/>
    <object type="sign" x="3" y="8" text="The quay door opens while every goal has a crate. Indoors, Undo and Restart put back only you and the crates."/>
    <object type="house" x="2" y="4" style="1"/>
    <object type="fish" x="15" y="6"/>
    <object type="fish" x="9" y="11"/>
    <object type="ornament" x="4" y="1" model="pine"/>
    <object type="ornament" x="6" y="1" model="stump"/>
    <object type="ornament" x="2" y="2" model="pine"/>
    <object type="ornament" x="4" y="2" model="jars"/>
    <object type="ornament" x="5" y="2" model="large_box"/>
    <object type="ornament" x="11" y="2" model="large_box"/>
    <object type="ornament" x="12" y="2" model="pine"/>
    <object type="ornament" x="13" y="3" model="bush"/>
    <object type="ornament" x="10" y="4" model="large_box"/>
    <object type="ornament" x="12" y="4" model="oak"/>
    <object type="ornament" x="12" y="5" model="reeds"/>
    <object type="ornament" x="1" y="6" model="bush"/>
    <object type="ornament" x="12" y="6" model="streetlamp"/>
    <object type="ornament" x="1" y="7" model="stump"/>
    <object type="ornament" x="1" y="8" model="streetlamp"/>
    <object type="ornament" x="12" y="8" model="jars"/>
    <object type="ornament" x="0" y="9" model="pine"/>
    <object type="ornament" x="3" y="9" model="bush"/>
    <object type="ornament" x="15" y="9" model="jars"/>
    <object type="ornament" x="3" y="10" model="jars"/>
    <object type="ornament" x="12" y="10" model="reeds"/>
  </objects>
  <solution rules="1">ruu4rdrdrrulullrrddlul3ull3drrulrdrdrrulullrrddlurulrd4rdd</solution>
  <solution rules="1" perfect="true">ruu4rdrdrrulullrrddlul3uruur14tz14tz14tz14tz14tll3drrulrdrdrrulullrrddlurulrd4rdd</solution>
</level>
