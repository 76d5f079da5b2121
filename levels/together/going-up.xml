<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Going Up" author="The Tumblewick authors" theme="aztec" backdrop="forest" music="puzzly" notes="Nobody can work the lift and ride it. One hero goes up first and holds the gate, the other sends the box up after, and the box bridges the way to the upper button.">
  <tiles>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="e" type="floor" style="c" z="1"/>
    <key symbol="r" type="floor_button" shape="round" color="red" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <key symbol="R" type="color_gate" color="red"/>
    <row>  111111=1%e%1</row>
    <row> 11r1111=11e111</row>
    <row> 1111111=11111</row>
    <row> 1111.11=11111</row>
    <row> ....,..~~#####</row>
    <row> ....,...~#...#</row>
    <row>..,,,,,,,,R,,,#</row>
    <row> .........#...#</row>
    <row>  ......  .####</row>
  </tiles>
  <objects>
    <object type="hero" x="3" y="7"/>
    <object type="hero" x="4" y="7" who="moss"/>
    <object type="exit" x="11" y="0"/>
    <object type="wood_box" x="12" y="6"/>
    <object type="lift" id="lift" x="5" y="3" automatic="false" surface="wood"/>
    <object type="button" x="2" y="5" on_activate="activate:lift" color="yellow" server_bound="true"/>
    <object type="button" x="10" y="2" on_activate="activate:lift" color="yellow" server_bound="true"/>
    <object type="sign" x="4" y="6" text="Use a yellow button to send the lift up or down. It takes a hero or a box, but who will push the box off at the top?"/>
    <object type="sign" x="4" y="1" text="The red gate is open only while you stand on the red button. Never let it shut on your partner!"/>
    <object type="ornament" x="2" y="0" model="palm"/>
    <object type="ornament" x="4" y="0" model="small_pyramid"/>
    <object type="ornament" x="6" y="0" model="palm"/>
    <object type="ornament" x="9" y="0" model="palm"/>
    <object type="ornament" x="13" y="0" model="palm"/>
    <object type="ornament" x="1" y="1" model="fern"/>
    <object type="ornament" x="14" y="1" model="fern"/>
    <object type="ornament" x="1" y="3" model="jars"/>
    <object type="ornament" x="11" y="3" model="fern"/>
    <object type="ornament" x="13" y="3" model="palm"/>
    <object type="ornament" x="1" y="4" model="broken_pillar"/>
    <object type="ornament" x="8" y="5" model="fern"/>
    <object type="ornament" x="0" y="6" model="fern"/>
    <object type="ornament" x="1" y="7" model="broken_pillar"/>
    <object type="ornament" x="9" y="7" model="jars"/>
    <object type="ornament" x="2" y="8" model="fern"/>
    <object type="ornament" x="7" y="8" model="broken_pillar"/>
    <object type="ornament" x="10" y="8" model="fern"/>
  </objects>
  <solution rules="1">@moss ur3u @pip luu 24t e 50t @moss uull @pip e d9rurrd7ldl3ud3l 24t e 50t @moss drd3rrrur 24t e 50t @pip 3ruu 24t @moss e 50t ruu @pip 4ru 24t rruu</solution>
</level>
