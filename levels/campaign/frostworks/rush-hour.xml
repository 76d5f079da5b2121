<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Rush Hour" author="The Tumblewick authors" theme="purple" backdrop="city" music="happy" notes="Action: each timer lies just past the belt that it stops, so Pip must dash against the boulders instead of going round with them. The bonus dash is longer, and fits only the widest of the three gaps." key_piece="floor_button 8,1">
  <tiles>
    <key symbol="," type="floor" style="b"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="q" type="floor_button" shape="timer" group="1"/>
    <key symbol="F" type="ice" corner="se"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="}" type="conveyor" dir="east" group="2"/>
    <key symbol="7" type="ice" corner="sw"/>
    <key symbol="A" type="conveyor" dir="north" group="2"/>
    <key symbol="~" type="water"/>
    <key symbol="n" type="conveyor" dir="north" group="1"/>
    <key symbol="%" type="floor_button" shape="timer" color="blue"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="v" type="conveyor" dir="south" group="1"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="L" type="ice" corner="ne"/>
    <key symbol="{" type="conveyor" dir="west" group="2"/>
    <key symbol="J" type="ice" corner="nw"/>
    <row>   , 1 1.1</row>
    <row>    ,#.#q#,,</row>
    <row>  F;;;;;;;;}7</row>
    <row> ,A~n~~~~~~~;,</row>
    <row> %;~n~,~~~~~;</row>
    <row>  ;~.G.,~~.~;,</row>
    <row>  ;~~~~~~~v~;</row>
    <row>.B;~~~~~q~v~;</row>
    <row>  L;;;;{;;;;J</row>
    <row>         ,,.</row>
    <row>          ...</row>
  </tiles>
  <objects>
    <object type="hero" x="11" y="10"/>
    <object type="ornament" x="3" y="0" model="snowy_pine"/>
    <object type="ornament" x="5" y="0" model="snowy_pine"/>
    <object type="ornament" x="7" y="0" model="snowy_pine"/>
    <object type="ornament" x="9" y="0" model="snowy_pine"/>
    <object type="ornament" x="4" y="1" model="streetlamp"/>
    <object type="coin" x="6" y="1"/>
    <object type="ornament" x="10" y="1" model="streetlamp"/>
    <object type="ornament" x="11" y="1" model="snowy_pine"/>
    <object type="boulder" x="11" y="2"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="boulder" x="2" y="3"/>
    <object type="ornament" x="13" y="3" model="snowy_pine"/>
    <object type="ornament" x="6" y="4" model="snowy_pine"/>
    <object type="fish" x="8" y="4"/>
    <object type="exit" x="6" y="5"/>
    <object type="ornament" x="7" y="5" model="streetlamp"/>
    <object type="coin" x="10" y="5"/>
    <object type="ornament" x="13" y="5" model="snowman"/>
    <object type="bonus_coin" x="0" y="7"/>
    <object type="fish" x="4" y="7"/>
    <object type="boulder" x="7" y="8"/>
    <object type="ornament" x="9" y="9" model="snowman"/>
    <object type="ornament" x="10" y="9" model="streetlamp"/>
    <object type="sign" x="11" y="9" text="A timer button stops the conveyors only for a moment. Wait for a gap, and duck aside when you must."/>
  </objects>
  <solution rules="1">uu3lu148tdrr3ud133t8l14t4u3ru88tdrruu143td63tdllu93tdll3drr</solution>
  <solution rules="1" perfect="true">uu3lu148tdrr3ud133t8l14t3ul88tr3dllrr4u3rudrruu73td58tdllu98tdll3drr</solution>
</level>
