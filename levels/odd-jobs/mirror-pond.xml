<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Mirror Pond" author="The Tumblewick authors" theme="jade" backdrop="forest" music="nostalgic" notes="The pond copies the well, so a finished causeway clears itself. Park the crate in midstream first, where the row above will drop in under it, and then rebuild the way behind it. For the bonus, stack the spare pieces into a stair to the far corner." key_piece="falling_board">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <row> .....       .:.</row>
    <row>.......  #####:#</row>
    <row>.,,,,,...#~~~~~#</row>
    <row>.,,,,,...#~~~~~#.</row>
    <row>.,,,,,...#~~~~~#..</row>
    <row>.,,,,,...#~~~~~#..</row>
    <row>.,,,,,::::~~~~~:::.</row>
    <row>.,,,,,:..#~~~~~#:#</row>
    <row>.,,,,,:..#~~~~~#::.</row>
    <row>..:::::. #######::</row>
    <row>  ..:..        ...</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="10" who="moss"/>
    <object type="falling_board" id="well" x="1" y="2" columns="5" rows="7" pieces="L" seed="1" preview="0" fall_time="1000" lines_per_level="0" on_locked="decrement:supply" on_settled="send:mirror">
      <row>####.</row>
      <row>###..</row>
      <row>.####</row>
    </object>
    <object type="display" id="supply" text="Pieces left: [supply.value]" value="5"/>
    <object type="listener" message="mirror">
      <on_message>{
if [well.block_0_0] == . {
  hide: stone_0_0
} else {
  show: stone_0_0
}
if [well.block_1_0] == . {
  hide: stone_1_0
} else {
  show: stone_1_0
}
if [well.block_2_0] == . {
  hide: stone_2_0
} else {
  show: stone_2_0
}
if [well.block_3_0] == . {
  hide: stone_3_0
} else {
  show: stone_3_0
}
if [well.block_4_0] == . {
  hide: stone_4_0
} else {
  show: stone_4_0
}
if [well.block_0_1] == . {
  hide: stone_0_1
} else {
  show: stone_0_1
}
if [well.block_1_1] == . {
  hide: stone_1_1
} else {
  show: stone_1_1
}
if [well.block_2_1] == . {
  hide: stone_2_1
} else {
  show: stone_2_1
}
if [well.block_3_1] == . {
  hide: stone_3_1
} else {
  show: stone_3_1
}
if [well.block_4_1] == . {
  hide: stone_4_1
} else {
  show: stone_4_1
}
if [well.block_0_2] == . {
  hide: stone_0_2
} else {
  show: stone_0_2
}
if [well.block_1_2] == . {
  hide: stone_1_2
} else {
  show: stone_1_2
}
if [well.block_2_2] == . {
  hide: stone_2_2
} else {
  show: stone_2_2
}
if [well.block_3_2] == . {
  hide: stone_3_2
} else {
  show: stone_3_2
}
if [well.block_4_2] == . {
  hide: stone_4_2
} else {
  show: stone_4_2
}
if [well.block_0_3] == . {
  hide: stone_0_3
} else {
  show: stone_0_3
}
if [well.block_1_3] == . {
  hide: stone_1_3
} else {
  show: stone_1_3
}
if [well.block_2_3] == . {
  hide: stone_2_3
} else {
  show: stone_2_3
}
if [well.block_3_3] == . {
  hide: stone_3_3
} else {
  show: stone_3_3
}
if [well.block_4_3] == . {
  hide: stone_4_3
} else {
  show: stone_4_3
}
if [well.block_0_4] == . {
  hide: stone_0_4
} else {
  show: stone_0_4
}
if [well.block_1_4] == . {
  hide: stone_1_4
} else {
  show: stone_1_4
}
if [well.block_2_4] == . {
  hide: stone_2_4
} else {
  show: stone_2_4
}
if [well.block_3_4] == . {
  hide: stone_3_4
} else {
  show: stone_3_4
}
if [well.block_4_4] == . {
  hide: stone_4_4
} else {
  show: stone_4_4
}
if [well.block_0_5] == . {
  hide: stone_0_5
} else {
  show: stone_0_5
}
if [well.block_1_5] == . {
  hide: stone_1_5
} else {
  show: stone_1_5
}
if [well.block_2_5] == . {
  hide: stone_2_5
} else {
  show: stone_2_5
}
if [well.block_3_5] == . {
  hide: stone_3_5
} else {
  show: stone_3_5
}
if [well.block_4_5] == . {
  hide: stone_4_5
} else {
  show: stone_4_5
}
if [well.block_0_6] == . {
  hide: stone_0_6
} else {
  show: stone_0_6
}
if [well.block_1_6] == . {
  hide: stone_1_6
} else {
  show: stone_1_6
}
if [well.block_2_6] == . {
  hide: stone_2_6
} else {
  show: stone_2_6
}
if [well.block_3_6] == . {
  hide: stone_3_6
} else {
  show: stone_3_6
}
if [well.block_4_6] == . {
  hide: stone_4_6
} else {
  show: stone_4_6
}
if [supply.value] == 0 {
  disable: well
  speak: That was the last piece.
}
}</on_message>
    </object>
    <object type="vanishing_platform" id="stone_0_0" x="10" y="2" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_0" x="11" y="2" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_0" x="12" y="2" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_0" x="13" y="2" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_0" x="14" y="2" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_0_1" x="10" y="3" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_1" x="11" y="3" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_1" x="12" y="3" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_1" x="13" y="3" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_1" x="14" y="3" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_0_2" x="10" y="4" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_2" x="11" y="4" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_2" x="12" y="4" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_2" x="13" y="4" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_2" x="14" y="4" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_0_3" x="10" y="5" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_3" x="11" y="5" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_3" x="12" y="5" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_3" x="13" y="5" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_3" x="14" y="5" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_0_4" x="10" y="6" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_4" x="11" y="6" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_4" x="12" y="6" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_4" x="13" y="6" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_4" x="14" y="6" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_0_5" x="10" y="7" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_5" x="11" y="7" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_5" x="12" y="7" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_5" x="13" y="7" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_5" x="14" y="7" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_0_6" x="10" y="8" trigger_controlled="true" visible="false" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_1_6" x="11" y="8" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_2_6" x="12" y="8" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_3_6" x="13" y="8" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="vanishing_platform" id="stone_4_6" x="14" y="8" trigger_controlled="true" surface="stone" outline="false"/>
    <object type="crate" x="9" y="6"/>
    <object type="goal" x="17" y="6" on_cover="unlock:gate,toggle:gate" on_uncover="lock:gate"/>
    <object type="door" id="gate" x="16" y="7" locked="true" color="yellow"/>
    <object type="exit" x="17" y="9"/>
    <object type="bonus_coin" x="14" y="0"/>
    <object type="sign" x="4" y="9" text="The pond copies the well: a stone for every block. Face the well and press Use. Five pieces, all alike."/>
    <object type="sign" x="7" y="6" text="The crate is wanted across the pond. When a full row clears, the stones above take its place."/>
    <object type="ornament" x="1" y="0" model="pine"/>
    <object type="ornament" x="3" y="0" model="fern"/>
    <object type="ornament" x="5" y="0" model="bamboo"/>
    <object type="ornament" x="13" y="0" model="fern"/>
    <object type="ornament" x="15" y="0" model="fern"/>
    <object type="ornament" x="0" y="1" model="bush"/>
    <object type="ornament" x="2" y="1" model="rocks"/>
    <object type="ornament" x="4" y="1" model="fern"/>
    <object type="ornament" x="6" y="1" model="fern"/>
    <object type="ornament" x="7" y="2" model="bamboo"/>
    <object type="ornament" x="0" y="3" model="bamboo"/>
    <object type="ornament" x="6" y="3" model="rocks"/>
    <object type="ornament" x="8" y="3" model="stone_lantern"/>
    <object type="ornament" x="16" y="3" model="bamboo"/>
    <object type="ornament" x="7" y="4" model="fern"/>
    <object type="ornament" x="8" y="4" model="fern"/>
    <object type="ornament" x="17" y="4" model="bamboo"/>
    <object type="ornament" x="0" y="5" model="rocks"/>
    <object type="ornament" x="6" y="5" model="fern"/>
    <object type="ornament" x="7" y="5" model="streetlamp"/>
    <object type="ornament" x="16" y="5" model="streetlamp"/>
    <object type="ornament" x="17" y="5" model="bush"/>
    <object type="ornament" x="18" y="6" model="bush"/>
    <object type="ornament" x="0" y="7" model="fern"/>
    <object type="ornament" x="7" y="7" model="fern"/>
    <object type="ornament" x="8" y="8" model="rocks"/>
    <object type="ornament" x="18" y="8" model="bush"/>
    <object type="ornament" x="0" y="9" model="fern"/>
    <object type="ornament" x="7" y="9" model="fern"/>
    <object type="ornament" x="2" y="10" model="fern"/>
    <object type="ornament" x="6" y="10" model="stone_lantern"/>
    <object type="ornament" x="15" y="10" model="rocks"/>
    <object type="ornament" x="17" y="10" model="bush"/>
  </objects>
  <solution rules="1">urr3u6r6le14t{well rotate}14t{well rotate}14t{well rotate}14t{well right}14t{well right}14t{well drop}{well rotate}14t{well rotate}14t{well right}14t{well drop}14t{well rotate}14t{well left}14t{well left}14t{well drop}14tb14t4rdrru4rddrd</solution>
  <solution rules="1" perfect="true">urr3u6r7l14te14t{well rotate}14t{well rotate}14t{well rotate}14t{well right}14t{well right}14t{well drop}{well rotate}14t{well rotate}14t{well right}14t{well drop}14t{well rotate}14t{well left}14t{well left}14t{well drop}{well drop}14t{well right}14t{well drop}14t4ru3ruur3u3dlddld4rddrd</solution>
</level>
