<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Four Lanterns" author="The Tumblewick authors" theme="garden" backdrop="stars" music="nostalgic" time="300" notes="Each garden is opened from its neighbour, so the wooden box must stay on a button for whoever leaves last. For the bonus the box goes into the pond instead, which gives Juno a back door." key_piece="wood_box">
  <tiles>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="^" type="lava"/>
    <key symbol="#" type="wall"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="u" type="floor_button" shape="round" color="blue"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="N" type="color_gate" color="green"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="n" type="floor_button" shape="round" color="green"/>
    <key symbol="~" type="water"/>
    <row> 1.. 1H^H1 ..1</row>
    <row>.....#^:^#.....</row>
    <row> ....#^G^#....</row>
    <row>..u.,#^^^#,.y..</row>
    <row> ..,,R:::U,,..</row>
    <row> .####:::####.</row>
    <row> ..,,N:::Y,,..</row>
    <row>..r.,#:::#,n...</row>
    <row> ....~:::~....</row>
    <row>  ..  :: : ..</row>
  </tiles>
  <objects>
    <object type="hero" x="12" y="1" who="moss"/>
    <object type="hero" x="1" y="2"/>
    <object type="hero" x="1" y="8" who="bram"/>
    <object type="hero" x="12" y="8" who="juno"/>
    <object type="ornament" x="1" y="0" model="oak"/>
    <object type="ornament" x="2" y="0" model="pine"/>
    <object type="ornament" x="3" y="0" model="streetlamp"/>
    <object type="ornament" x="5" y="0" model="oak"/>
    <object type="ornament" x="9" y="0" model="oak"/>
    <object type="ornament" x="11" y="0" model="streetlamp"/>
    <object type="ornament" x="12" y="0" model="pine"/>
    <object type="ornament" x="13" y="0" model="oak"/>
    <object type="ornament" x="0" y="1" model="pine"/>
    <object type="coin" x="3" y="1"/>
    <object type="exit" x="7" y="1"/>
    <object type="coin" x="11" y="1"/>
    <object type="ornament" x="14" y="1" model="pine"/>
    <object type="wood_box" x="3" y="2"/>
    <object type="ornament" x="0" y="3" model="bush"/>
    <object type="steel_box" x="11" y="3"/>
    <object type="ornament" x="14" y="3" model="flowers"/>
    <object type="ornament" x="1" y="5" model="streetlamp"/>
    <object type="ornament" x="13" y="5" model="streetlamp"/>
    <object type="ornament" x="0" y="7" model="bush"/>
    <object type="steel_box" x="3" y="7"/>
    <object type="coin" x="12" y="7"/>
    <object type="ornament" x="14" y="7" model="flowers"/>
    <object type="coin" x="2" y="8"/>
    <object type="time_capsule" x="6" y="9"/>
    <object type="bonus_coin" x="9" y="9"/>
    <object type="sign" x="2" y="2" text="Every garden is opened from next door. Who will hold the gate for the last one out?"/>
    <object type="fish" x="5" y="8"/>
  </objects>
  <solution rules="1">rurdrdlrds14ts14ts14trruls14trrs14ts14tuls14tu4rdr3uds14ts14tlddrs14tu3ls14ts14ts14td4ls14ts14t4u44tr3u44tl3u44tuul3u</solution>
  <solution rules="1" perfect="true">s14ts14tuls14ts14trurddls14ts14ts14trrulu4rdr3uds14ts14tlddrd4ls14ts14tudd5lds14ts14tlus14ts14ts14td4rs14t4dld3rds14ts14tu5r5u44tr3u44tull7u44td4l7u</solution>
</level>
