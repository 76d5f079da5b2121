<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Last Saucer Flying" author="The Tumblewick authors" theme="spooky" backdrop="city" music="dark" notes="Action: under fire, shut a gate on one saucer and spare the other, because the motherships launch only when none is left. To clear the second lane you must bring both saucers back and choose again." key_piece="floor_button 5,5">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="~" type="water"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="X" type="exit_gate"/>
    <row>.#;   ;  ;;#.</row>
    <row>#R;;;;;;;;;;#</row>
    <row> ;#;#;; ; ; #.</row>
    <row>~..,,r....,.~~</row>
    <row>~~.,,,,....,,~~</row>
    <row>~..,,b....,.~~</row>
    <row> .;;;;. . , #.</row>
    <row>#B;;;;;;;;;;X.</row>
    <row> ;   ;    ;;;</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="4"/>
    <object type="ornament" x="0" y="0" model="pine"/>
    <object type="ornament" x="2" y="0" model="statue"/>
    <object type="ornament" x="6" y="0" model="large_mushroom"/>
    <object type="ornament" x="9" y="0" model="streetlamp"/>
    <object type="mothership" x="10" y="0"/>
    <object type="ornament" x="12" y="0" model="dead_tree"/>
    <object type="coin" x="11" y="1"/>
    <object type="ornament" x="1" y="2" model="gravestone"/>
    <object type="ornament" x="5" y="2" model="small_mushrooms"/>
    <object type="ornament" x="6" y="2" model="heather"/>
    <object type="ornament" x="8" y="2" model="heather"/>
    <object type="ornament" x="10" y="2" model="heather"/>
    <object type="ornament" x="13" y="2" model="dead_tree"/>
    <object type="ornament" x="1" y="3" model="streetlamp"/>
    <object type="coin" x="7" y="3"/>
    <object type="fish" x="0" y="4"/>
    <object type="ornament" x="5" y="4" model="gravestone"/>
    <object type="ornament" x="8" y="4" model="gravestone"/>
    <object type="coin" x="12" y="4"/>
    <object type="fish" x="14" y="4"/>
    <object type="ornament" x="1" y="5" model="heather"/>
    <object type="coin" x="9" y="5"/>
    <object type="ornament" x="1" y="6" model="heather"/>
    <object type="ornament" x="2" y="6" model="gravestone"/>
    <object type="ornament" x="4" y="6" model="heather"/>
    <object type="ornament" x="5" y="6" model="heather"/>
    <object type="ornament" x="6" y="6" model="gravestone"/>
    <object type="ornament" x="8" y="6" model="gravestone"/>
    <object type="ornament" x="10" y="6" model="heather"/>
    <object type="ornament" x="13" y="6" model="streetlamp"/>
    <object type="exit" x="13" y="7"/>
    <object type="ornament" x="1" y="8" model="gravestone"/>
    <object type="ornament" x="5" y="8" model="heather"/>
    <object type="ornament" x="10" y="8" model="heather"/>
    <object type="mothership" x="11" y="8"/>
    <object type="ornament" x="12" y="8" model="gravestone"/>
    <object type="sign" x="2" y="4" text="Motherships send up new saucers whenever none is left. Keep something between you and them."/>
    <object type="sign" x="4" y="4" text="A closing gate crushes a saucer. Let it float in, then step off the button."/>
    <object type="weather" kind="rain"/>
    <object type="weather" kind="lightning"/>
  </objects>
  <solution rules="1">u3r503tlluu8r8ldd4rddrru3r3ld5lr728tlldd10r</solution>
</level>
