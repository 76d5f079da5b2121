<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Dry Run" author="The Tumblewick authors" theme="jade" music="puzzly" notes="The lever for the side door can only be reached by ruining the crates, so ruin them, pull it and restart the room: the door stays unlocked." key_piece="lever">
  <tiles>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=";" type="floor" style="d"/>
    <row>  H#H#H#H</row>
    <row> .#,,,,,,.</row>
    <row>.#.,##,,#.</row>
    <row>#,;;;,,,.</row>
    <row>.,,,,,.,,</row>
    <row> ,,.,,.,</row>
  </tiles>
  <objects>
    <object type="ornament" x="1" y="1" model="broken_pillar"/>
    <object type="ornament" x="9" y="1" model="pillar"/>
    <object type="ornament" x="0" y="2" model="pillar"/>
    <object type="ornament" x="2" y="2" model="square_pillar"/>
    <object type="ornament" x="9" y="2" model="pillar"/>
    <object type="ornament" x="8" y="3" model="fern"/>
    <object type="ornament" x="0" y="4" model="pillar"/>
    <object type="ornament" x="6" y="4" model="fern"/>
    <object type="ornament" x="3" y="5" model="fern"/>
    <object type="ornament" x="6" y="5" model="stone_lantern"/>
    <object type="hero" x="4" y="5"/>
    <object type="crate" x="3" y="4"/>
    <object type="crate" x="4" y="4"/>
    <object type="crate" x="5" y="4"/>
    <object type="goal" x="2" y="3"/>
    <object type="goal" x="3" y="3"/>
    <object type="goal" x="4" y="3"/>
    <object type="door" id="side" x="5" y="1" locked="true" color="blue"/>
    <object type="lever" x="8" y="4" on_activate="unlock: side" color="blue"/>
    <object type="move_history" minx="1" maxx="8" miny="1" maxy="5"/>
    <object type="sign" x="4" y="5" text="Here undo and restart put back only you and the crates. A lever, once pulled with Use, stays pulled."/>
  </objects>
  <solution rules="1">ulu3rurddre14tx14tul3u3rddllrruu3lddrddrulu3lddrur3u3rddllrddlu</solution>
</level>
