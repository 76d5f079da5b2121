<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Three Torches" author="The Tumblewick authors" theme="cave" music="puzzly" notes="Only wood will do for the torch in the alcove, because steel would stay in the way. For the bonus, a steel box must put out the far torch and be brought back before it is sunk." key_piece="wood_box">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="^" type="lava"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <row>    ;H#H</row>
    <row>  ;H##.#H ;</row>
    <row> ##;##.##;^^</row>
    <row>#,,,##..#^^^^;</row>
    <row>;,,,,.....^^^^</row>
    <row> ~~~ ...:::^G:;</row>
    <row>  ~~  ;..;^^^</row>
    <row>          ^^</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="6"/>
    <object type="ornament" x="4" y="0" model="stalagmites"/>
    <object type="ornament" x="2" y="1" model="small_mushrooms"/>
    <object type="coin" x="6" y="1"/>
    <object type="ornament" x="10" y="1" model="pillar"/>
    <object type="ornament" x="3" y="2" model="stalagmites"/>
    <object type="torch" x="6" y="2"/>
    <object type="ornament" x="9" y="2" model="stalagmites"/>
    <object type="bonus_coin" x="1" y="3"/>
    <object type="ornament" x="13" y="3" model="stalagmites"/>
    <object type="ornament" x="0" y="4" model="rocks"/>
    <object type="torch" x="4" y="4"/>
    <object type="steel_box" x="6" y="4"/>
    <object type="wood_box" x="8" y="4"/>
    <object type="fish" x="2" y="5"/>
    <object type="steel_box" x="9" y="5"/>
    <object type="torch" x="10" y="5"/>
    <object type="exit" x="13" y="5"/>
    <object type="ornament" x="14" y="5" model="streetlamp"/>
    <object type="ornament" x="6" y="6" model="stalagmites"/>
    <object type="ornament" x="9" y="6" model="rocks"/>
    <object type="sign" x="7" y="6" text="Never touch a torch. Any box puts one out, but wood burns away."/>
    <object type="sign" x="8" y="5" text="Lava takes two steel boxes to bridge."/>
  </objects>
  <solution rules="1">u3r3luuldld4rulldl4uddrdrrd4r</solution>
  <solution rules="1" perfect="true">uulrd3rlulldlu3lulld5r3uddrdld7r</solution>
</level>
