<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Four Lanterns" author="The Tumblewick authors" theme="garden" backdrop="stars" time="300">
  <!-- Each garden is opened from its neighbour, so the wooden box must stay on a button for whoever leaves last. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="Y" type="color_gate" color="yellow"/>
    <key symbol="n" type="floor_button" shape="round" color="green"/>
    <key symbol="N" type="color_gate" color="green"/>
    <row>H#####H^H#####H</row>
    <row>#....#^:^#....#</row>
    <row>#....#^G^#....#</row>
    <row>#.b..#^^^#..y.#</row>
    <row>#....R:::B....#</row>
    <row>######:::######</row>
    <row>#....N:::Y....#</row>
    <row>#.r..#:::#.n..#</row>
    <row> ....~:::~....</row>
    <row>  ..  :: : ..</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="2"/>
    <object type="hero" x="12" y="1" who="moss"/>
    <object type="hero" x="12" y="8" who="juno"/>
    <object type="hero" x="1" y="8" who="bram"/>
    <object type="wood_box" x="3" y="2"/>
    <object type="steel_box" x="11" y="3"/>
    <object type="steel_box" x="3" y="7"/>
    <object type="coin" x="3" y="1"/>
    <object type="coin" x="11" y="1"/>
    <object type="coin" x="12" y="7"/>
    <object type="coin" x="2" y="8"/>
    <object type="bonus_coin" x="9" y="9"/>
    <object type="time_capsule" x="6" y="9"/>
    <object type="exit" x="7" y="1"/>
    <object type="sign" x="2" y="2" text="Every garden is opened from next door. Who will hold the gate for the last one out?"/>
  </objects>
  <solution rules="1">rurdrdldr 3s ru s 2r 2s ul s drulu4rdr3ud 2s l2dr s u3l 3s d4l 2s 4u r3u l3u l5u</solution>
  <solution rules="1" perfect="true">2s ul 2s rur2dl 3s 2rulu4rdr3ud 2s l2drd4l 2s u2d5ld 2s lu 3s d4r s 4dld3rd 2s u5r5u r3u u2l7u d4l7u</solution>
</level>
