<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Small Change" author="The Tumblewick authors" theme="purple" backdrop="forest" music="puzzly" notes="The coins are the only brakes that can steer the boulder to its button, so each must be left until it has done its work. For the bonus, send the boulder through the wood and let the ice return it." key_piece="coin 4,3">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="_" type="ice"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <row>  11  111</row>
    <row> ,,;....#1 #,</row>
    <row> ,#;,...###;#</row>
    <row>,,,;.....;;;_</row>
    <row> ;;;;r;;;#</row>
    <row> ,,;.#;;;RG;</row>
    <row>,,,;.#;;;</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="4"/>
    <object type="ornament" x="2" y="0" model="snowy_pine"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="6" y="0" model="snowy_pine"/>
    <object type="ornament" x="7" y="0" model="snowman"/>
    <object type="ornament" x="8" y="0" model="snowy_pine"/>
    <object type="coin" x="6" y="1"/>
    <object type="ornament" x="9" y="1" model="snowy_pine"/>
    <object type="ornament" x="12" y="1" model="snowy_pine"/>
    <object type="ornament" x="4" y="2" model="snowman"/>
    <object type="bonus_coin" x="11" y="2"/>
    <object type="ornament" x="0" y="3" model="snowy_pine"/>
    <object type="boulder" x="2" y="3"/>
    <object type="coin" x="4" y="3"/>
    <object type="wood_box" x="9" y="3"/>
    <object type="wood_box" x="10" y="3"/>
    <object type="ornament" x="7" y="4" model="snowman"/>
    <object type="exit" x="11" y="5"/>
    <object type="ornament" x="0" y="6" model="snowman"/>
    <object type="coin" x="3" y="6"/>
    <object type="sign" x="1" y="4" text="A boulder rolls on until something stops it. Even a coin will do."/>
    <object type="sign" x="8" y="3" text="A boulder flattens wood. Stand clear if it bounces back off the ice."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">urluurrdd63tdldrdruluru4rddllu63turululdrrdrdd3r</solution>
  <solution rules="1" perfect="true">urluurrdd63tdldrdrulur63tru3rddllu63tulururdldrull223tdl7rud3ldd3r</solution>
</level>
