<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="There and Back" author="The Tumblewick authors" theme="jade" backdrop="sky" music="puzzly" notes="A box leaves a teleporter the way it went in, so a round trip to the other tower takes it off the wall, as long as nobody follows it home." key_piece="teleporter">
  <tiles>
    <key symbol="_" type="blocked_floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol="T" type="teleporter" color="magenta"/>
    <key symbol="1" type="floor" style="b" z="1"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="~" type="water"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol=";" type="floor" style="d"/>
    <row>___            ___</row>
    <row>___            ___</row>
    <row>___#####H  H###___</row>
    <row>.#,,,,T,#  ,,;;#.</row>
    <row> #,;;;;;,   ,;;,1</row>
    <row> #,;r,~~~   ,;;,</row>
    <row> .,;;,~~~  :T;;,,</row>
    <row>  ,;;,~~~   :;;,</row>
    <row>   ;;RG..     ,,</row>
    <row>   ,,</row>
  </tiles>
  <objects>
    <object type="hero" x="2" y="6"/>
    <object type="hero" x="2" y="7" who="moss"/>
    <object type="house" x="1" y="1" style="2"/>
    <object type="house" x="16" y="1" style="2"/>
    <object type="ornament" x="4" y="2" model="statue"/>
    <object type="ornament" x="13" y="2" model="statue"/>
    <object type="ornament" x="0" y="3" model="bamboo"/>
    <object type="steel_box" x="3" y="3"/>
    <object type="ornament" x="11" y="3" model="streetlamp"/>
    <object type="ornament" x="16" y="3" model="bamboo"/>
    <object type="ornament" x="8" y="4" model="pillar"/>
    <object type="ornament" x="16" y="4" model="fern"/>
    <object type="ornament" x="13" y="5" model="fern"/>
    <object type="ornament" x="1" y="6" model="streetlamp"/>
    <object type="fish" x="7" y="6"/>
    <object type="ornament" x="16" y="6" model="streetlamp"/>
    <object type="coin" x="15" y="7"/>
    <object type="exit" x="7" y="8"/>
    <object type="ornament" x="8" y="8" model="reeds"/>
    <object type="ornament" x="15" y="8" model="fern"/>
    <object type="ornament" x="4" y="9" model="bush"/>
    <object type="sign" x="2" y="5" text="Heroes and boxes leave a teleporter in the direction they went in. If that way is blocked, they turn back."/>
  </objects>
  <solution rules="1">3u3r53trds14t3u5rs14trrluurulluldds44tls14tdls14tls14tds14tds14trs14tds14tds14tds14tds14tds14tds14trs14tds14tr44trr</solution>
</level>
