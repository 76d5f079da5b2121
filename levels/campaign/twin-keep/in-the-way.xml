<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="In the Way" author="The Tumblewick authors" theme="castle" backdrop="forest" music="puzzly" notes="A hero who stands in front of the teleporter turns boxes aside, and the first box then helps to turn the others. For the bonus, send a hero through while the lava is still open." key_piece="wood_box;teleporter">
  <tiles>
    <key symbol="W" type="wall" height="2"/>
    <key symbol="#" type="wall"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="T" type="teleporter" color="magenta"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="^" type="lava"/>
    <key symbol=";" type="floor" style="d"/>
    <row>  W#W      111</row>
    <row>H#H;,#.   H.:.H</row>
    <row>###;,#H   #:::#W#W</row>
    <row>#;;;;;T:: #rT::RG..</row>
    <row>,,,;,,,   H^^^^</row>
    <row> ,,#,,     ^;^^</row>
    <row>           ;;;</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="5"/>
    <object type="hero" x="2" y="5" who="moss"/>
    <object type="ornament" x="11" y="0" model="oak"/>
    <object type="ornament" x="12" y="0" model="pine"/>
    <object type="ornament" x="13" y="0" model="oak"/>
    <object type="ornament" x="6" y="1" model="streetlamp"/>
    <object type="ornament" x="11" y="1" model="bush"/>
    <object type="bonus_coin" x="12" y="1"/>
    <object type="ornament" x="13" y="1" model="bush"/>
    <object type="ornament" x="1" y="2" model="statue"/>
    <object type="ornament" x="11" y="2" model="topiary"/>
    <object type="ornament" x="13" y="2" model="topiary"/>
    <object type="steel_box" x="2" y="3"/>
    <object type="steel_box" x="4" y="3"/>
    <object type="ornament" x="8" y="3" model="streetlamp"/>
    <object type="exit" x="17" y="3"/>
    <object type="ornament" x="18" y="3" model="streetlamp"/>
    <object type="ornament" x="0" y="4" model="streetlamp"/>
    <object type="wood_box" x="4" y="4"/>
    <object type="ornament" x="6" y="4" model="topiary"/>
    <object type="coin" x="12" y="5"/>
    <object type="ornament" x="11" y="6" model="topiary"/>
    <object type="ornament" x="13" y="6" model="bush"/>
    <object type="sign" x="2" y="4" text="What cannot leave a teleporter straight ahead goes back, or else to its right, or else to its left."/>
  </objects>
  <solution rules="1">uurs14turrurs14trs14trs14trs14trs14trlddrulurlluurdldrrls14tls44tr53trs14trrs14tds14trr44tuul4r</solution>
  <solution rules="1" perfect="true">uurs14turrurs14trs14trs14trs14trs14trlddrulur53truddlluurdldrrls14tls44tr53trs14trrs14tds14trr44tuul4r</solution>
</level>
