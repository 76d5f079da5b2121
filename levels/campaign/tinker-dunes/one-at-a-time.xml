<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="One at a Time" author="The Tumblewick authors" theme="sand" backdrop="city" music="puzzly" notes="The factory waits until every wooden box is gone, and one from its north chute can never reach the water, so the steel box must leave its button and stop that chute. For the bonus, unstop it just before the last delivery to get two boxes at once." key_piece="steel_box">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="u" type="floor_button" shape="round" color="blue"/>
    <key symbol="n" type="floor_button" shape="round" color="green"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="F" type="factory"/>
    <key symbol="N" type="color_gate" color="green"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="R" type="color_gate" color="red"/>
    <row>  .#HHH#. ~ .#.</row>
    <row> .un;,,,.~~~#.#</row>
    <row> ..#F#...~~~#N#</row>
    <row> ...;r..~~~,#U#</row>
    <row> ........~~,,,R..</row>
    <row> ...  .  ~~~..</row>
    <row>          ~~</row>
  </tiles>
  <objects>
    <object type="hero" x="6" y="2" who="juno"/>
    <object type="ornament" x="2" y="0" model="pillar"/>
    <object type="ornament" x="8" y="0" model="pillar"/>
    <object type="ornament" x="12" y="0" model="cactus"/>
    <object type="ornament" x="14" y="0" model="small_pyramid"/>
    <object type="ornament" x="1" y="1" model="palm"/>
    <object type="ornament" x="8" y="1" model="small_pyramid"/>
    <object type="bonus_coin" x="13" y="1"/>
    <object type="ornament" x="2" y="2" model="rocks"/>
    <object type="ornament" x="8" y="2" model="cactus"/>
    <object type="fish" x="10" y="2"/>
    <object type="steel_box" x="5" y="3"/>
    <object type="wood_box" x="7" y="3"/>
    <object type="ornament" x="4" y="4" model="broken_pillar"/>
    <object type="ornament" x="8" y="4" model="small_pyramid"/>
    <object type="exit" x="15" y="4"/>
    <object type="ornament" x="16" y="4" model="palm"/>
    <object type="ornament" x="1" y="5" model="palm"/>
    <object type="ornament" x="3" y="5" model="cactus"/>
    <object type="ornament" x="6" y="5" model="palm"/>
    <object type="ornament" x="13" y="5" model="cactus"/>
    <object type="fish" x="11" y="6"/>
    <object type="sign" x="6" y="3" text="When no wooden box is left anywhere, the factory sends out a new one on each free side."/>
  </objects>
  <solution rules="1">d3ldllu4rdruurullrddr4ldllu7r5ldllu7rluu3l3rddrr6ldllu4rdrrul5rd4r</solution>
  <solution rules="1" perfect="true">d3ldllu4rdruurullrddr4ldllu7rluu4l3rdd3ldllu8rlluu3lrrdd3ldllu4rdrrul5rdrr3u3drr</solution>
</level>
