<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Borrowed Keys" author="The Tumblewick authors" theme="aztec" backdrop="city" music="puzzly" notes="Every key lent to a lock has to be fetched back, so open each room from within and leave by another way." key_piece="map_item 4,5">
  <tiles>
    <key symbol="2" type="floor" z="2"/>
    <key symbol="d" type="floor" style="c" z="1"/>
    <key symbol="1" type="floor" z="1"/>
    <key symbol="=" type="water" z="1"/>
    <key symbol="%" type="wall" z="1"/>
    <key symbol="b" type="floor" style="b" z="1"/>
    <key symbol="." type="floor"/>
    <key symbol="S" type="stairs" dir="north"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="c"/>
    <row>    2ddd2</row>
    <row> 1=1%%d%%1=1</row>
    <row> ddd%ddd%ddd</row>
    <row> ddd%ddd%ddd</row>
    <row> %b%%b%b%%b%</row>
    <row> bbbbb%bbbbb</row>
    <row> bbbbb%bbbbb</row>
    <row> =%b%===%b%=</row>
    <row> ..S.....S..</row>
    <row>~~:::::::::~~</row>
    <row> ~~~~:::~~~~</row>
  </tiles>
  <objects>
    <object type="map_item" x="5" y="9" item_name="key" auto_pickup="true" color="white"/>
    <object type="map_item" x="7" y="9" item_name="key" auto_pickup="true" color="white"/>
    <object type="map_item" x="1" y="2" item_name="key" auto_pickup="true" color="white"/>
    <object type="door" id="green_door" x="2" y="4" locked="true" color="green"/>
    <object type="key_trigger" id="green_hole" x="4" y="5" on_activate="unlock:green_door,toggle:green_door,spawn:green_key:10,reset:green_key:10" consume_item="true" color="green"/>
    <object type="map_item" id="green_key" x="4" y="5" item_name="key" on_pickup="lock:green_door,reset:green_hole" color="white" absent="true"/>
    <object type="door" id="magenta_door" x="5" y="4" locked="true" color="magenta"/>
    <object type="key_trigger" id="magenta_hole" x="10" y="2" on_activate="unlock:magenta_door,toggle:magenta_door,spawn:magenta_key:10,reset:magenta_key:10" consume_item="true" color="magenta"/>
    <object type="map_item" id="magenta_key" x="10" y="2" item_name="key" on_pickup="lock:magenta_door,reset:magenta_hole" color="white" absent="true"/>
    <object type="door" id="cyan_door" x="7" y="4" locked="true" color="cyan"/>
    <object type="key_trigger" id="cyan_hole" x="5" y="2" on_activate="unlock:cyan_door,toggle:cyan_door,spawn:cyan_key:10,reset:cyan_key:10" consume_item="true" color="cyan"/>
    <object type="map_item" id="cyan_key" x="5" y="2" item_name="key" on_pickup="lock:cyan_door,reset:cyan_hole" color="white" absent="true"/>
    <object type="door" id="yellow_door" x="10" y="4" locked="true" color="yellow"/>
    <object type="key_trigger" id="yellow_hole" x="8" y="5" on_activate="unlock:yellow_door,toggle:yellow_door,spawn:yellow_key:10,reset:yellow_key:10" consume_item="true" color="yellow"/>
    <object type="map_item" id="yellow_key" x="8" y="5" item_name="key" on_pickup="lock:yellow_door,reset:yellow_hole" color="white" absent="true"/>
    <object type="door" id="red_door" x="3" y="7" locked="true" color="red"/>
    <object type="key_trigger" id="red_hole" x="3" y="9" on_activate="unlock:red_door,toggle:red_door,spawn:red_key:10,reset:red_key:10" consume_item="true" color="red"/>
    <object type="map_item" id="red_key" x="3" y="9" item_name="key" on_pickup="lock:red_door,reset:red_hole" color="white" absent="true"/>
    <object type="door" id="blue_door" x="9" y="7" locked="true" color="blue"/>
    <object type="key_trigger" id="blue_hole" x="3" y="2" on_activate="unlock:blue_door,toggle:blue_door,spawn:blue_key:10,reset:blue_key:10" consume_item="true" color="blue"/>
    <object type="map_item" id="blue_key" x="3" y="2" item_name="key" on_pickup="lock:blue_door,reset:blue_hole" color="white" absent="true"/>
    <object type="door" id="white_door" x="6" y="1" locked="true" color="white"/>
    <object type="key_trigger" id="white_hole" x="7" y="2" color="white">
      <on_activate>{
        if [inventory.key] &gt;= 3 {
          set: inventory.key=0
          unlock: white_door
          toggle: white_door
        } else {
          speak: This lock takes three keys at once, and you hold [inventory.key].
          reset: white_hole
        }
      }</on_activate>
    </object>
    <object type="travelpoint" x="11" y="5" dest_x="1" dest_y="5" dest_text="A one-way trip to the west hall."/>
    <object type="travelpoint" id="landing" x="1" y="5" dest_x="11" dest_y="5" disabled="true"/>
    <object type="exit" x="6" y="0"/>
    <object type="hero" x="6" y="10" who="bram"/>
    <object type="sign" x="6" y="9" text="A door stays open while a key is in the keyhole of its colour. Use the keyhole again to take the key back."/>
    <object type="sign" x="6" y="8" text="The white door at the top needs all three keys at once."/>
    <object type="sign" x="10" y="6" text="The whirling pad is a one-way trip to the west hall."/>
    <object type="fish" x="2" y="10"/>
    <object type="fish" x="11" y="9"/>
    <object type="fish" x="6" y="7"/>
    <object type="ornament" x="1" y="8" model="palm"/>
    <object type="ornament" x="11" y="8" model="palm"/>
    <object type="ornament" x="5" y="10" model="fern"/>
    <object type="ornament" x="7" y="10" model="fern"/>
    <object type="ornament" x="3" y="1" model="jars"/>
    <object type="ornament" x="9" y="1" model="jars"/>
    <object type="ornament" x="5" y="0" model="statue"/>
    <object type="ornament" x="7" y="0" model="statue"/>
    <object type="ornament" x="4" y="0" model="small_pyramid"/>
    <object type="ornament" x="8" y="0" model="small_pyramid"/>
    <object type="ornament" x="1" y="1" model="pillar"/>
    <object type="ornament" x="11" y="1" model="pillar"/>
  </objects>
  <solution rules="1">ur3le14tul3ulre14tl3ulre14t3dre14t3de14t6r3urle14truue14tddle14t4re14tl3ulre14t3dre14trruue14trrddre14trruue14tddle14tll3ule14tlre14tuu</solution>
</level>
