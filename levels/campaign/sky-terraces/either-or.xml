<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Either Or" author="The Tumblewick authors" notes="The lever that lets the box in also locks the way out. The box must hold a second way in.">
  <tiles width="16">
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="~" type="water"/>
    <row/>
    <row/>
    <row>  ############</row>
    <row>  #...#...#~.#</row>
    <row>  #.......#..#</row>
    <row>  #...#...#.~#</row>
    <row>  #...#...#.~#</row>
    <row>  #..........#</row>
    <row>  #...#~~~#~.#</row>
    <row>  #####~.~####</row>
    <row/>
    <row/>
  </tiles>
  <objects>
    <object type="hero" x="3" y="5"/>
    <object type="wood_box" x="4" y="4"/>
    <object type="exit" x="12" y="3"/>
    <object type="bonus_coin" x="8" y="9"/>
    <object type="sign" x="4" y="6" text="Face the lever and use it. It works both blue doors."/>
    <object type="lever" x="4" y="7" on_activate="toggle:way_in,lock:way_out" on_deactivate="toggle:way_in,unlock:way_out"/>
    <object type="pressure_plate" x="8" y="6" on_activate="toggle:way_back" on_deactivate="toggle:way_back"/>
    <object type="door" id="way_back" x="6" y="7" locked="true" color="green"/>
    <object type="door" id="way_in" x="6" y="4" locked="true" color="blue"/>
    <object type="door" id="way_out" x="10" y="7" color="blue"/>
  </objects>
  <solution rules="1">rdeulu4rurddlddlle6r3uru</solution>
  <solution rules="1" perfect="true">rdeulu4rurddlddllerruur4duu3r3uru</solution>
</level>
