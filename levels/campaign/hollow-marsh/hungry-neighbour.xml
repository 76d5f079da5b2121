<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Hungry Neighbour" author="The Tumblewick authors" theme="spooky" backdrop="forest" music="spooky" notes="The chomper follows you from across the pond but never goes round anything, so walk away from the gate to lead it round to the nook with the button, where it stays stuck." key_piece="chomper">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="~" type="water"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="R" type="color_gate" color="red"/>
    <row>   .  .  .</row>
    <row> ..;;;;;;;;;</row>
    <row> ..;~~~~~~~;</row>
    <row> ..;~,,,,,~~</row>
    <row> ..;~~,r,,~~</row>
    <row> ..;~~~~~,~~ ;</row>
    <row>  .;~,,,,,~#;;;</row>
    <row>  .;~~~~~~~#;;;</row>
    <row>  .;;;;;;;;R;;</row>
    <row>    ....  .#;</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="1"/>
    <object type="ornament" x="3" y="0" model="stump"/>
    <object type="ornament" x="6" y="0" model="dead_tree"/>
    <object type="ornament" x="9" y="0" model="dead_tree"/>
    <object type="ornament" x="1" y="1" model="dead_tree"/>
    <object type="ornament" x="11" y="1" model="streetlamp"/>
    <object type="ornament" x="11" y="2" model="reeds"/>
    <object type="ornament" x="1" y="3" model="stump"/>
    <object type="ornament" x="6" y="4" model="small_mushrooms"/>
    <object type="ornament" x="8" y="4" model="small_mushrooms"/>
    <object type="fish" x="11" y="4"/>
    <object type="ornament" x="1" y="5" model="streetlamp"/>
    <object type="ornament" x="13" y="5" model="dead_tree"/>
    <object type="chomper" x="5" y="6"/>
    <object type="ornament" x="14" y="6" model="streetlamp"/>
    <object type="exit" x="13" y="7"/>
    <object type="ornament" x="2" y="8" model="small_mushrooms"/>
    <object type="ornament" x="4" y="9" model="heather"/>
    <object type="ornament" x="7" y="9" model="heather"/>
    <object type="ornament" x="12" y="9" model="small_mushrooms"/>
    <object type="sign" x="4" y="1" text="A chomper heads straight for you, and it bites. Luckily it cannot swim."/>
    <object type="sign" x="9" y="8" text="A chomper is heavy enough to hold a button down. It never finds its own way round anything, so lead it."/>
  </objects>
  <solution rules="1">6r88t6l7d7r83trrur</solution>
</level>
