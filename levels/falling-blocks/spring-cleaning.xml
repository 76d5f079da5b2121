<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Spring Cleaning" author="The Tumblewick authors" theme="garden" music="happy" notes="Dig down through what is already there.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <row>   ...................</row>
    <row>  ..,,,,,,,,,,,,.......</row>
    <row>  ..,,,,,,,,,,,,.......</row>
    <row>....,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row> ...,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,......~~.</row>
    <row>....,,,,,,,,,,,,......~~</row>
    <row> ...,,,,,,,,,,,,......~~</row>
    <row>....,,,,,,,,,,,,.........</row>
    <row> ...,,,,,,,,,,,,........</row>
    <row>  ..,,,,,,,,,,,,......</row>
    <row>   .,,,,,,,,,,,,......</row>
  </tiles>
  <objects>
    <object type="falling_board" id="well" x="5" y="2" rows="16" target_lines="10" on_score="set:level.score=[well.score]">
      <row>##....####</row>
      <row>###...####</row>
      <row>####..####</row>
      <row>####.#####</row>
      <row>####.#####</row>
      <row>#####.####</row>
    </object>
    <object type="ornament" x="3" y="0" model="flowers"/>
    <object type="ornament" x="7" y="0" model="rocks"/>
    <object type="ornament" x="10" y="0" model="flowers"/>
    <object type="ornament" x="11" y="0" model="bush"/>
    <object type="ornament" x="13" y="0" model="oak"/>
    <object type="ornament" x="15" y="0" model="small_mushrooms"/>
    <object type="ornament" x="18" y="0" model="pine"/>
    <object type="ornament" x="19" y="0" model="rocks"/>
    <object type="ornament" x="21" y="0" model="oak"/>
    <object type="ornament" x="2" y="1" model="bush"/>
    <object type="ornament" x="2" y="2" model="pine"/>
    <object type="ornament" x="3" y="2" model="pine"/>
    <object type="ornament" x="21" y="2" model="bush"/>
    <object type="ornament" x="22" y="2" model="flowers"/>
    <object type="ornament" x="3" y="3" model="rocks"/>
    <object type="ornament" x="23" y="3" model="flowers"/>
    <object type="ornament" x="2" y="4" model="pine"/>
    <object type="ornament" x="22" y="4" model="oak"/>
    <object type="ornament" x="1" y="6" model="flowers"/>
    <object type="ornament" x="3" y="6" model="small_mushrooms"/>
    <object type="ornament" x="21" y="6" model="small_mushrooms"/>
    <object type="ornament" x="22" y="7" model="small_mushrooms"/>
    <object type="ornament" x="1" y="8" model="flowers"/>
    <object type="ornament" x="22" y="8" model="pine"/>
    <object type="ornament" x="21" y="9" model="oak"/>
    <object type="ornament" x="22" y="9" model="flowers"/>
    <object type="ornament" x="23" y="9" model="oak"/>
    <object type="ornament" x="24" y="10" model="bush"/>
    <object type="ornament" x="22" y="11" model="pine"/>
    <object type="ornament" x="21" y="12" model="pine"/>
    <object type="ornament" x="24" y="12" model="reeds"/>
    <object type="ornament" x="0" y="13" model="oak"/>
    <object type="ornament" x="3" y="14" model="pine"/>
    <object type="ornament" x="21" y="15" model="pine"/>
    <object type="ornament" x="23" y="15" model="flowers"/>
    <object type="ornament" x="3" y="16" model="bush"/>
    <object type="ornament" x="2" y="17" model="flowers"/>
    <object type="fish" x="22" y="13"/>
  </objects>
  <solution rules="1" seed="1">{well drop}3{well rotate}{well left}{well drop}{well right}{well drop}{well rotate}{well drop}4{well right}{well drop}{well right}{well right}{well drop}{well rotate}5{well left}{well drop}{well rotate}4{well left}{well drop}{well rotate}{well left}{well left}{well drop}3{well rotate}4{well right}{well drop}{well right}{well drop}{well rotate}{well left}{well drop}{well rotate}{well rotate}3{well left}{well drop}3{well right}{well drop}{well rotate}{well left}{well drop}{well drop}{well rotate}4{well right}{well drop}{well rotate}{well rotate}4{well right}{well drop}3{well left}{well drop}4{well right}{well drop}{well rotate}4{well left}{well drop}</solution>
</level>
