<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Boomerang" author="The Tumblewick authors" theme="spooky" backdrop="forest" music="dark" notes="One plasma box must clear both haunted lanes and then hold the gate, and where you stand while it is away decides on which side of the teleporter it comes back. For the bonus it must make a third flight, and be fetched back from the far end of the yard." key_piece="plasma_box;teleporter 3,4;teleporter 4,7">
  <tiles>
    <key symbol="~" type="water"/>
    <key symbol="." type="floor"/>
    <key symbol="_" type="ice"/>
    <key symbol="1" type="teleporter" color="cyan"/>
    <key symbol="#" type="wall"/>
    <key symbol="2" type="teleporter" color="yellow"/>
    <key symbol="a" type="teleporter" color="cyan"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="X" type="exit_gate"/>
    <key symbol="b" type="teleporter" color="yellow"/>
    <key symbol="c" type="teleporter" color="magenta"/>
    <key symbol="3" type="teleporter" color="magenta"/>
    <row> ~~~~~. .~~~~~</row>
    <row>._____1#2_____.</row>
    <row>~~~~~~.~.~~~~~.~</row>
    <row>  ~##~~~~~~~~~_~</row>
    <row> .#a,,,..~~~~~_~</row>
    <row>....,,,,.##.~~_~</row>
    <row> ..,,r....RX.~_~</row>
    <row> ...b...c##.~#3#</row>
    <row>  #.....#  ~~~.</row>
  </tiles>
  <objects>
    <object type="hero" x="1" y="6"/>
    <object type="ornament" x="6" y="0" model="statue"/>
    <object type="ornament" x="8" y="0" model="statue"/>
    <object type="ornament" x="0" y="1" model="streetlamp"/>
    <object type="coin" x="1" y="1"/>
    <object type="ghost" x="3" y="1"/>
    <object type="ghost" x="11" y="1"/>
    <object type="coin" x="13" y="1"/>
    <object type="ornament" x="14" y="1" model="streetlamp"/>
    <object type="ornament" x="6" y="2" model="reeds"/>
    <object type="ornament" x="8" y="2" model="heather"/>
    <object type="ornament" x="14" y="2" model="statue"/>
    <object type="fish" x="10" y="3"/>
    <object type="bonus_coin" x="14" y="3"/>
    <object type="ornament" x="1" y="4" model="dead_tree"/>
    <object type="ornament" x="8" y="4" model="small_mushrooms"/>
    <object type="ornament" x="0" y="5" model="streetlamp"/>
    <object type="plasma_box" x="4" y="5"/>
    <object type="ornament" x="11" y="5" model="streetlamp"/>
    <object type="ghost" x="14" y="5"/>
    <object type="ornament" x="2" y="6" model="gravestone"/>
    <object type="ornament" x="6" y="6" model="gravestone"/>
    <object type="exit" x="12" y="6"/>
    <object type="ornament" x="11" y="7" model="reeds"/>
    <object type="ornament" x="5" y="8" model="gravestone"/>
    <object type="ornament" x="7" y="8" model="gravestone"/>
    <object type="ornament" x="14" y="8" model="gravestone"/>
    <object type="sign" x="1" y="6" text="Ghosts drift through most things, but not water or a plasma box. A sliding plasma box is the end of them."/>
    <object type="sign" x="2" y="5" text="What you send down a lane comes back. If you are standing in its way, it takes another way out of the teleporter."/>
    <object type="weather" kind="snow"/>
  </objects>
  <solution rules="1">urrdrruulddu3lddrrd148t3urru98tl123t3dlluu3rulrdrrd5r</solution>
  <solution rules="1" perfect="true">u5rurddullddr208truur78tdr123tlu3lddrrudru3lulddu3lddrrd148t3urru98tl123t3dlluu3rulrdrrd5r</solution>
</level>
