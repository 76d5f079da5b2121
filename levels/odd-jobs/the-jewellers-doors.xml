<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Jeweller's Doors" author="The Tumblewick authors" theme="castle" backdrop="stars" music="puzzly" notes="Each swap opens only the doors of the gems that it clears. The box has to be pushed away through the green door before it can come back, so keep rubies and sapphires for the way home. For the bonus, clear emeralds and topazes with one swap." key_piece="match_board">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="#" type="wall"/>
    <row> ....      ...</row>
    <row>..,,#.....#,,,.</row>
    <row>..,,:::::::,,,.</row>
    <row> .,,#..:..#,,,.</row>
    <row> .,,,.....##:##</row>
    <row> .,,,.....#:::#</row>
    <row> .,,......#.:.#</row>
    <row> #:##.....#####</row>
    <row>..,,,,,,,,..~~</row>
    <row>..,..,,,,..~~~~</row>
    <row> #~#...,.. ~~~</row>
    <row> .::.</row>
  </tiles>
  <objects>
    <object type="hero" x="7" y="10" who="juno"/>
    <object type="match_board" id="gems" x="5" y="4" gems="0-3" deal="false" refill="false" shuffle_when_stuck="false" on_swapped="lock:ruby,lock:topaz,lock:emerald,lock:sapphire">
      <on_matched>{
if [event.value] == 0 {
  if ![ruby.open] {
    unlock: ruby
    toggle: ruby
  }
} elseif [event.value] == 1 {
  if ![topaz.open] {
    unlock: topaz
    toggle: topaz
  }
} elseif [event.value] == 2 {
  if ![emerald.open] {
    unlock: emerald
    toggle: emerald
  }
} else {
  if ![sapphire.open] {
    unlock: sapphire
    toggle: sapphire
  }
}
}</on_matched>
      <row>#031#</row>
      <row>03023</row>
      <row>03023</row>
      <row>10231</row>
    </object>
    <object type="door" id="ruby" x="2" y="7" locked="true" color="red"/>
    <object type="door" id="sapphire" x="4" y="2" locked="true" color="blue"/>
    <object type="door" id="emerald" x="10" y="2" locked="true" color="green"/>
    <object type="door" id="topaz" x="12" y="4" locked="true" color="yellow"/>
    <object type="wood_box" x="5" y="2"/>
    <object type="exit" x="3" y="11"/>
    <object type="bonus_coin" x="12" y="6"/>
    <object type="sign" x="7" y="9" text="Each swap shuts every door, then opens those whose gems it clears. No new gems come."/>
    <object type="sign" x="3" y="9" text="The way out needs a wooden box, and the only one is behind the blue door."/>
    <object type="sign" x="4" y="5" text="Use the gems from any side. Back steps away from them."/>
    <object type="fish" x="12" y="9"/>
    <object type="fish" x="13" y="8"/>
    <object type="ornament" x="1" y="0" model="pine"/>
    <object type="ornament" x="2" y="0" model="rocks"/>
    <object type="ornament" x="4" y="0" model="statue"/>
    <object type="ornament" x="11" y="0" model="bush"/>
    <object type="ornament" x="13" y="0" model="pine"/>
    <object type="ornament" x="0" y="1" model="pine"/>
    <object type="ornament" x="5" y="1" model="topiary"/>
    <object type="ornament" x="6" y="1" model="rocks"/>
    <object type="ornament" x="7" y="1" model="streetlamp"/>
    <object type="ornament" x="8" y="1" model="rocks"/>
    <object type="ornament" x="9" y="1" model="topiary"/>
    <object type="ornament" x="14" y="1" model="bush"/>
    <object type="ornament" x="0" y="2" model="rocks"/>
    <object type="ornament" x="14" y="2" model="pine"/>
    <object type="ornament" x="1" y="3" model="topiary"/>
    <object type="ornament" x="5" y="3" model="topiary"/>
    <object type="ornament" x="6" y="3" model="topiary"/>
    <object type="ornament" x="8" y="3" model="topiary"/>
    <object type="ornament" x="9" y="3" model="topiary"/>
    <object type="ornament" x="14" y="3" model="bush"/>
    <object type="ornament" x="1" y="4" model="bush"/>
    <object type="ornament" x="1" y="5" model="bush"/>
    <object type="ornament" x="1" y="6" model="pine"/>
    <object type="ornament" x="4" y="6" model="topiary"/>
    <object type="ornament" x="11" y="6" model="topiary"/>
    <object type="ornament" x="13" y="6" model="topiary"/>
    <object type="ornament" x="0" y="8" model="pine"/>
    <object type="ornament" x="11" y="8" model="rocks"/>
    <object type="ornament" x="1" y="9" model="topiary"/>
    <object type="ornament" x="10" y="9" model="streetlamp"/>
    <object type="ornament" x="4" y="10" model="bush"/>
    <object type="ornament" x="9" y="10" model="bush"/>
    <object type="ornament" x="1" y="11" model="topiary"/>
    <object type="ornament" x="4" y="11" model="bush"/>
  </objects>
  <solution rules="1">lluue14t{gems swap 0 3 1 3}14tb14t3l3urre14t{gems swap 3 3 4 3}14tb14tl3u4rde14t{gems swap 2 3 3 3}14tb14tu4rurrd6lde14t{gems swap 1 1 2 1}14tb14tu4lul10dr</solution>
  <solution rules="1" perfect="true">lluue14t{gems swap 0 3 1 3}14tb14t3l3urre14t{gems swap 3 3 4 3}14tb14tl3u4rde14t{gems swap 2 3 3 3}14tb14tu4rdr3d3uru6lde14t{gems swap 1 1 2 1}14tb14tu4lul10dr</solution>
</level>
