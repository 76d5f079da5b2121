<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Side Effects" author="The Tumblewick authors" theme="cave" backdrop="walls" music="puzzly" notes="The prism that burns the box before the coin also burns the one that holds the gate, so the mirror, which leans the wrong way to help, goes in first as a shield. For the bonus it must be a mirror again." key_piece="prism;reflector">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="^" type="lava"/>
    <key symbol=">" type="cannon" dir="east" rate="2"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="~" type="water"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <row>     ;H#H;</row>
    <row>  ; ;##.#H#</row>
    <row> ##H###,###;</row>
    <row> #.,,,,,,^#^^</row>
    <row> #^^;,,^,,^^^;</row>
    <row> &gt;^^::::::^^^#</row>
    <row> #^^.....^^##H</row>
    <row> ;^^......RG.;</row>
    <row>  ~^^^^^^^^</row>
    <row> ~~~;^^r^^</row>
    <row>  ~~  ^^^</row>
  </tiles>
  <objects>
    <object type="hero" x="6" y="3"/>
    <object type="ornament" x="5" y="0" model="stalagmites"/>
    <object type="ornament" x="9" y="0" model="stalagmites"/>
    <object type="ornament" x="2" y="1" model="pillar"/>
    <object type="ornament" x="4" y="1" model="large_mushroom"/>
    <object type="coin" x="7" y="1"/>
    <object type="wood_box" x="7" y="2"/>
    <object type="ornament" x="11" y="2" model="broken_pillar"/>
    <object type="bonus_coin" x="2" y="3"/>
    <object type="wood_box" x="3" y="3"/>
    <object type="ornament" x="4" y="4" model="broken_pillar"/>
    <object type="reflector" x="8" y="4" slant="back"/>
    <object type="ornament" x="13" y="4" model="small_mushrooms"/>
    <object type="prism" x="8" y="6"/>
    <object type="ornament" x="1" y="7" model="small_mushrooms"/>
    <object type="exit" x="12" y="7"/>
    <object type="ornament" x="13" y="7" model="streetlamp"/>
    <object type="fish" x="2" y="9"/>
    <object type="ornament" x="4" y="9" model="broken_pillar"/>
    <object type="wood_box" x="7" y="9"/>
    <object type="sign" x="6" y="3" text="A prism sends fire on and to both sides. The box in the south holds the red gate open."/>
  </objects>
  <solution rules="1">rrdrdllddruullul58tdldrr3urrdrdluu53tluuddr4d4r</solution>
  <solution rules="1" perfect="true">rrdrdllddruullul58tdldrr3urrdrdlu58tddldluurlulurruudd5l3rd58t3d7r</solution>
</level>
