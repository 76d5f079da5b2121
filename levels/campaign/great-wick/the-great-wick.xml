<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="The Great Wick" author="The Tumblewick authors" theme="jade" backdrop="stars" music="nostalgic" notes="Each hero holds the mirror that the next one needs: it turns the flame outward to a beacon where it is, and must then be given up and handed on, so that the flame circles the island through four held gates to the Wick." key_piece="reflector; cannon">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="1" type="floor" style="d" z="1"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol=":" type="floor" style="b"/>
    <key symbol="N" type="color_gate" color="green"/>
    <key symbol="," type="floor" style="c"/>
    <key symbol="_" type="ice"/>
    <key symbol="T" type="teleporter" color="yellow"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="n" type="floor_button" shape="round" color="green"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="v" type="conveyor" dir="south"/>
    <key symbol="^" type="lava"/>
    <key symbol="C" type="cannon" dir="north" rate="1"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="Y" type="color_gate" color="magenta"/>
    <key symbol="y" type="floor_button" shape="round" color="magenta"/>
    <key symbol="u" type="floor_button" shape="round" color="blue"/>
    <key symbol="U" type="color_gate" color="blue"/>
    <key symbol="O" type="trampoline"/>
    <row>      1...1</row>
    <row>      .:::.</row>
    <row>  . . 1:::1 .;.</row>
    <row> ..:.. ::: ..:.</row>
    <row> ;:;:.    N::;:.</row>
    <row>  .,,,______,,.</row>
    <row>  .:Tr 1H1 n.:..</row>
    <row>  .R   :::    v</row>
    <row>   ^   .:.    v</row>
    <row> .^C^ :G::   Yv</row>
    <row>  ^^^   :   y:v.</row>
    <row> 1    T.:u  .:,.</row>
    <row>     .,,;. U:;:.;</row>
    <row>    1 .,,,,O,,..</row>
    <row>       ....</row>
  </tiles>
  <objects>
    <object type="hero" x="5" y="4"/>
    <object type="hero" x="14" y="5" who="moss"/>
    <object type="hero" x="9" y="12" who="bram"/>
    <object type="hero" x="15" y="12" who="juno"/>
    <object type="ornament" x="8" y="2" model="great_wick"/>
    <object type="ornament" x="2" y="2" model="bamboo"/>
    <object type="ornament" x="4" y="2" model="streetlamp"/>
    <object type="ornament" x="12" y="2" model="streetlamp"/>
    <object type="ornament" x="14" y="2" model="bamboo"/>
    <object type="ornament" x="1" y="3" model="stone_lantern"/>
    <object type="reflector" x="4" y="4" slant="back"/>
    <object type="ornament" x="15" y="4" model="streetlamp"/>
    <object type="reflector" x="13" y="5" slant="forward"/>
    <object type="ornament" x="8" y="6" model="rainbow_statue"/>
    <object type="ornament" x="15" y="6" model="bush"/>
    <object type="ornament" x="2" y="7" model="stone_lantern"/>
    <object type="ornament" x="7" y="8" model="fern"/>
    <object type="ornament" x="9" y="8" model="fern"/>
    <object type="ornament" x="1" y="9" model="pine"/>
    <object type="exit" x="6" y="9"/>
    <object type="ornament" x="5" y="12" model="streetlamp"/>
    <object type="reflector" x="7" y="12" slant="forward"/>
    <object type="reflector" x="14" y="12" slant="back"/>
    <object type="ornament" x="7" y="14" model="fern"/>
    <object type="wood_box" x="1" y="4" on_destroyed="spawn:beacon1:300,set_bit:beacons,0,play_sound:sequence_progress.ogg"/>
    <object type="torch" id="beacon1" x="1" y="4" absent="true"/>
    <object type="wood_box" x="13" y="2" on_destroyed="spawn:beacon2:300,set_bit:beacons,1,play_sound:sequence_progress.ogg"/>
    <object type="torch" id="beacon2" x="13" y="2" absent="true"/>
    <object type="wood_box" x="16" y="12" on_destroyed="spawn:beacon3:300,set_bit:beacons,2,play_sound:sequence_progress.ogg"/>
    <object type="torch" id="beacon3" x="16" y="12" absent="true"/>
    <object type="event_sequence" id="beacons" mode="and" bits="3" on_activate="toggle:shrine,play_sound:sequence_complete.ogg,speak:Three beacons burn, and the door of the Wick stands open."/>
    <object type="door" id="shrine" x="8" y="10" locked="true" automatic="false"/>
    <object type="vanishing_platform" id="way1" minx="6" maxx="6" miny="6" maxy="7" trigger_controlled="true" visible="false"/>
    <object type="vanishing_platform" id="way2" minx="10" maxx="10" miny="6" maxy="7" trigger_controlled="true" visible="false"/>
    <object type="vanishing_platform" id="way3" minx="9" maxx="11" miny="10" maxy="10" trigger_controlled="true" visible="false"/>
    <object type="wood_box" x="8" y="8" on_destroyed="lock:shrine,play_sound:success.ogg,show:way1:200,show:way2:400,show:way3:600,speak:The kindling has caught. Bring the last spark to the Wick!"/>
    <object type="torch" id="glow1" x="7" y="6" absent="true"/>
    <object type="torch" id="glow2" x="9" y="6" absent="true"/>
    <object type="torch" id="glow3" x="6" y="2" absent="true"/>
    <object type="torch" id="glow4" x="10" y="2" absent="true"/>
    <object type="torch" id="glow5" x="1" y="11" absent="true"/>
    <object type="torch" id="glow6" x="4" y="13" absent="true"/>
    <object type="coin" x="8" y="7" on_pickup="remove:storm,remove:gale,spawn:dawn,play_sound:final.ogg,spawn:glow1:100,spawn:glow2:100,spawn:glow3:400,spawn:glow4:400,spawn:glow5:700,spawn:glow6:700,show:ending:1500"/>
    <object type="weather" id="storm" kind="rain"/>
    <object type="weather" id="dawn" kind="color_cycle" absent="true"/>
    <object type="xsource" id="gale" minx="0" maxx="16" miny="0" maxy="14" path="rain.ogg" volume="-14" pitch="60"/>
    <object type="quiet_zone" minx="6" maxx="9" miny="7" maxy="10" source="gale"/>
    <object type="panel" id="ending" title="The Great Wick" text="The Wick takes the flame, and the gale drops. One by one, eight islands light their lamps in answer. Pip, Moss, Juno and Bram can go home."/>
    <object type="sign" x="5" y="4" text="Here is the flame that you carried so far. Light the three wooden beacons with it, and then the kindling before the Wick."/>
    <object type="sign" x="9" y="12" text="This door opens when all three beacons burn."/>
  </objects>
  <solution rules="1">ldrd183t3ulldld3rs14tdludlls14tlullus14tlldlud4rs14tlullddrurrds239turrur3dlluruulldrddls289tdrdrdll3ruuldlluurdlus14tldluruus189trdrr178tb14tddll44tldllddll44t3lu3l44tuu3l</solution>
</level>
