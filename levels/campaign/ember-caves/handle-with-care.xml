<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Handle with Care" author="The Tumblewick authors" theme="cave" backdrop="lava" music="dark" notes="Action: take one wooden box over spikes and through two lines of fire, turning its corners where neither of you can stay." key_piece="wood_box 4,2">
  <tiles>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="^" type="lava"/>
    <key symbol="S" type="spikes"/>
    <key symbol="v" type="cannon" dir="south"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="&lt;" type="cannon" dir="west"/>
    <row>  ;#H^S^  #v#</row>
    <row> ;,,,^^^^^.:^;</row>
    <row> ;,,,..SS..:^^</row>
    <row>  ;^^^^^^^^:^^^</row>
    <row> ^^^..^^;^^:.^^</row>
    <row> ^^^S..SS..:.^</row>
    <row>  ^^.^^^^^^#;</row>
    <row>  ^..^^^^^^^#</row>
    <row>  ;:::~^^^^^&lt;#</row>
    <row>     ;.~~~</row>
    <row>      .~~</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="2"/>
    <object type="ornament" x="2" y="0" model="pillar"/>
    <object type="wood_box" x="6" y="0"/>
    <object type="ornament" x="1" y="1" model="large_mushroom"/>
    <object type="ornament" x="13" y="1" model="stalagmites"/>
    <object type="ornament" x="1" y="2" model="stalagmites"/>
    <object type="wood_box" x="4" y="2"/>
    <object type="ornament" x="2" y="3" model="broken_pillar"/>
    <object type="ornament" x="8" y="4" model="small_pyramid"/>
    <object type="ornament" x="12" y="6" model="rocks"/>
    <object type="ornament" x="2" y="8" model="rocks"/>
    <object type="ornament" x="5" y="9" model="stalagmites"/>
    <object type="fish" x="8" y="9"/>
    <object type="exit" x="6" y="10"/>
    <object type="sign" x="3" y="2" text="Spikes peep out, then strike. They break boxes too, and you need this one for the water."/>
  </objects>
  <solution rules="1">3r173t4r218trur3drdll138t4l143tluldd128tdld3rdd</solution>
</level>
