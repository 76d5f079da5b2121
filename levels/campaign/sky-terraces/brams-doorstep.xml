<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Bram's Doorstep" author="The Tumblewick authors" theme="aztec" backdrop="sky" music="nostalgic" notes="The blue lever is on a ledge with no stairs, so climb past it and drop on to it from above. For the bonus, a box at the foot of a cliff can only be pushed along it, so it goes down to the pond in a zigzag." key_piece="lever 6,4">
  <tiles>
    <key symbol="&amp;" type="wall" z="2"/>
    <key symbol="f" type="floor" style="c" z="2"/>
    <key symbol="2" type="floor" z="2"/>
    <key symbol="e" type="floor" style="b" z="2"/>
    <key symbol="." type="floor"/>
    <key symbol="T" type="stairs" dir="north" z="1"/>
    <key symbol="d" type="floor" style="c" z="1"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="b" type="floor" style="b" z="1"/>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="~" type="water"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <row>      &amp;fff&amp;</row>
    <row>   &amp;22&amp;&amp;f&amp;&amp;22&amp;</row>
    <row>  22eeeeeeeee22</row>
    <row>  ..2222T2&amp;22</row>
    <row> ...ddd=b=11</row>
    <row> ......~S~~~</row>
    <row> ~~~~..,,,...</row>
    <row> ~~:~~..,,,..</row>
    <row>  ~~~  ..,..</row>
  </tiles>
  <objects>
    <object type="hero" x="9" y="8"/>
    <object type="exit" x="8" y="0"/>
    <object type="wood_box" x="5" y="3"/>
    <object type="bonus_coin" x="3" y="7"/>
    <object type="hero" x="12" y="2" who="bram"/>
    <object type="sign" x="9" y="7" text="Bram is shut in up there! Stand on the red lever, or face it, and press Use."/>
    <object type="sign" x="8" y="4" text="Stairs are the only way up. You can hop down from any edge unhurt, and so can a box."/>
    <object type="sign" x="11" y="2" text="A lever works the doors of its own colour. The blue one is too high to climb to."/>
    <object type="lever" x="10" y="7" on_activate="unlock:stair_door,toggle:stair_door,unlock:bram_door,toggle:bram_door" on_deactivate="lock:stair_door,lock:bram_door" color="red"/>
    <object type="door" id="stair_door" x="8" y="6" locked="true" color="red"/>
    <object type="door" id="bram_door" x="10" y="2" locked="true" color="red"/>
    <object type="lever" x="6" y="4" on_activate="unlock:shrine,toggle:shrine" on_deactivate="lock:shrine" color="blue"/>
    <object type="door" id="shrine" x="8" y="1" locked="true" color="blue"/>
    <object type="source" minx="7" maxx="11" miny="4" maxy="5" path="brook.ogg" volume="-12"/>
    <object type="ornament" x="7" y="0" model="statue"/>
    <object type="ornament" x="9" y="0" model="statue"/>
    <object type="ornament" x="2" y="2" model="palm"/>
    <object type="ornament" x="14" y="2" model="palm"/>
    <object type="ornament" x="1" y="4" model="palm"/>
    <object type="ornament" x="7" y="6" model="jars"/>
    <object type="ornament" x="9" y="6" model="fern"/>
    <object type="ornament" x="12" y="3" model="fern"/>
    <object type="ornament" x="7" y="8" model="fern"/>
    <object type="ornament" x="4" y="1" model="small_pyramid"/>
    <object type="ornament" x="11" y="4" model="fountain"/>
    <object type="ornament" x="10" y="4" model="rocks"/>
    <object type="ornament" x="12" y="6" model="broken_pillar"/>
    <object type="fish" x="10" y="5"/>
    <object type="fish" x="2" y="7"/>
  </objects>
  <solution rules="1">uls14tls14tre14tl4us14t4ls14tus14tlldldrre14trrus14tuu44t3u</solution>
  <solution rules="1" perfect="true">uls14tls14tre14tl5u3ldrds14t3ls14te14ts14tuu44tlldlluur4duu3rddrr7u</solution>
</level>
