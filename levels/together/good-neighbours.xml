<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Good Neighbours" author="The Tumblewick authors" theme="garden" music="happy" notes="Moss bridges a ditch to open the gate for Pip, and then each floats one box into the brook, so that the two halves of a bridge meet.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="~" type="water"/>
    <key symbol="r" type="floor_button" shape="square" color="red"/>
    <row> ...#..  #H#</row>
    <row>....#....#:#</row>
    <row>,,,,R,,,.#G#.</row>
    <row>....#..,,,,..</row>
    <row>~~~~~~~~~~~~~~</row>
    <row> ~~~~~~~~~~~~</row>
    <row>....~..,....</row>
    <row>,,,,~r,,...</row>
    <row> ...~...,..</row>
    <row>   ~~ ....</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="2"/>
    <object type="hero" x="0" y="7" who="moss"/>
    <object type="wood_box" x="3" y="7"/>
    <object type="wood_box" x="7" y="2"/>
    <object type="wood_box" x="7" y="7"/>
    <object type="coin" x="2" y="1"/>
    <object type="coin" x="9" y="6"/>
    <object type="exit" x="10" y="1"/>
    <object type="sign" x="1" y="2" text="Only Moss can reach the red button. Fetch your coin while you wait."/>
    <object type="sign" x="1" y="7" text="Wood floats. Push the box into the ditch, and step on the red button for Pip."/>
    <object type="sign" x="5" y="2" text="The brook is two boxes wide, and you have one each."/>
    <object type="sign" x="6" y="7" text="The brook is two boxes wide, and you have one each."/>
    <object type="ornament" x="1" y="0" model="oak"/>
    <object type="ornament" x="2" y="0" model="flowers"/>
    <object type="ornament" x="3" y="0" model="oak"/>
    <object type="ornament" x="5" y="0" model="oak"/>
    <object type="ornament" x="6" y="0" model="flowers"/>
    <object type="ornament" x="0" y="1" model="oak"/>
    <object type="ornament" x="8" y="1" model="oak"/>
    <object type="ornament" x="12" y="2" model="oak"/>
    <object type="ornament" x="0" y="3" model="bush"/>
    <object type="ornament" x="12" y="3" model="reeds"/>
    <object type="fish" x="2" y="5"/>
    <object type="fish" x="10" y="5"/>
    <object type="ornament" x="0" y="6" model="oak"/>
    <object type="ornament" x="11" y="6" model="stump"/>
    <object type="ornament" x="10" y="7" model="flowers"/>
    <object type="ornament" x="1" y="8" model="bush"/>
    <object type="ornament" x="10" y="8" model="oak"/>
    <object type="ornament" x="6" y="9" model="bush"/>
    <object type="ornament" x="9" y="9" model="flowers"/>
  </objects>
  <solution rules="1">@pip rrud @moss 5r @pip 4rurdd @moss rdruurrll @pip rr @moss 3u @pip ruu @moss 3ruu</solution>
</level>
