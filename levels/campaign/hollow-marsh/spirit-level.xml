<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Spirit Level" author="The Tumblewick authors" theme="spooky" backdrop="warp" music="spooky" notes="Let the spirit out to fetch the coins, then take the box off its button to open the vault, and step away when the spirit is inside: bottled there, it holds the way out open." key_piece="spirit;wood_box">
  <tiles>
    <key symbol="0" type="floor" z="-1"/>
    <key symbol="1" type="wall" z="-1"/>
    <key symbol="2" type="water" z="-1"/>
    <key symbol="3" type="color_gate" color="yellow" z="-1"/>
    <key symbol="4" type="color_gate" color="red" z="-1"/>
    <key symbol="5" type="color_gate" color="blue" z="-1"/>
    <key symbol="6" type="color_gate" color="green" z="-1"/>
    <key symbol="7" type="floor_button" shape="round" color="cyan" z="-1"/>
    <key symbol="~" type="water"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="." type="floor"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="#" type="wall"/>
    <key symbol=";" type="floor" style="d"/>
    <key symbol="y" type="floor_button" shape="round" color="yellow"/>
    <key symbol="X" type="exit_gate"/>
    <key symbol="g" type="floor_button" shape="round" color="green"/>
    <key symbol="C" type="color_gate" color="cyan"/>
    <row> 0101 00200  101</row>
    <row> 012342202056771</row>
    <row>      ~       71</row>
    <row> ~~,,,,....   70</row>
    <row>~,,b,,,r...#;;</row>
    <row>~,,,yX....gC;;;</row>
    <row>~~~........#;;;</row>
    <row> ~~~ .  .</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="5"/>
    <object type="ornament" x="1" y="0" model="dead_tree"/>
    <object type="ornament" x="3" y="0" model="statue"/>
    <object type="ornament" x="6" y="0" model="streetlamp"/>
    <object type="coin" x="7" y="0"/>
    <object type="coin" x="9" y="0"/>
    <object type="ornament" x="10" y="0" model="dead_tree"/>
    <object type="ornament" x="14" y="0" model="statue"/>
    <object type="ornament" x="1" y="1" model="streetlamp"/>
    <object type="spirit" x="3" y="1"/>
    <object type="ornament" x="8" y="1" model="gravestone"/>
    <object type="coin" x="10" y="1"/>
    <object type="ornament" x="15" y="3" model="dead_tree"/>
    <object type="ornament" x="1" y="4" model="streetlamp"/>
    <object type="ornament" x="4" y="4" model="heather"/>
    <object type="wood_box" x="8" y="4"/>
    <object type="ornament" x="12" y="4" model="gravestone"/>
    <object type="ornament" x="13" y="4" model="gravestone"/>
    <object type="ornament" x="1" y="5" model="heather"/>
    <object type="ornament" x="8" y="5" model="heather"/>
    <object type="exit" x="14" y="5"/>
    <object type="fish" x="1" y="6"/>
    <object type="ornament" x="10" y="6" model="gravestone"/>
    <object type="ornament" x="14" y="6" model="small_mushrooms"/>
    <object type="ornament" x="5" y="7" model="small_mushrooms"/>
    <object type="ornament" x="8" y="7" model="gravestone"/>
    <object type="sign" x="2" y="5" text="A spirit is deadly to touch, but it collects coins for you. This one cannot climb out of its sunken canal."/>
    <object type="sign" x="9" y="5" text="A spirit presses buttons too, if only it would stay on them. Mind that no gate shuts on it."/>
  </objects>
  <solution rules="1">uru6rdlull3dllu178truu3rdluldr63td3ldlud6rur228t4r</solution>
</level>
