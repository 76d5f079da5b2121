<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Against the Flow" author="The Tumblewick authors" theme="wood" backdrop="city" music="breezy" notes="At once: each timer button stops the other hero's belt, so both must press and run together. At the top Pip holds a gate for Moss, who leaves a box to hold the gates for both.">
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="#" type="wall"/>
    <key symbol="r" type="floor_button" shape="round" color="red"/>
    <key symbol="2" type="floor_button" shape="timer" group="2"/>
    <key symbol="&lt;" type="conveyor" dir="west"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="~" type="water"/>
    <key symbol="1" type="floor_button" shape="timer" group="1"/>
    <key symbol="[" type="conveyor" dir="west" group="2"/>
    <key symbol="R" type="color_gate" color="red"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <row>...         #r###</row>
    <row>... .  .  ....#...</row>
    <row>.2&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;&lt;..B::.</row>
    <row>..~~~~~~~~~~###::.</row>
    <row>~~~~~~~~~~~~~###B#</row>
    <row>..~~~~~~~~~~.#....</row>
    <row>.1[[[[[[[[[[.R....</row>
    <row>...        ..#....</row>
    <row>..           #b...</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="1"/>
    <object type="hero" x="0" y="7" who="moss"/>
    <object type="exit" x="17" y="2"/>
    <object type="steel_box" x="15" y="6"/>
    <object type="sign" x="0" y="2" text="Your button stops your partner's belt for a little while. Step on them together, and keep running!"/>
    <object type="sign" x="0" y="6" text="Your button stops your partner's belt for a little while. Step on them together, and keep running!"/>
    <object type="sign" x="12" y="2" text="If your partner was swept back, ride your belt down and try again. A round button works only while something is on it."/>
    <object type="sign" x="12" y="6" text="If your partner was swept back, ride your belt down and try again. A round button works only while something is on it."/>
    <object type="ornament" x="0" y="0" model="large_box"/>
    <object type="ornament" x="1" y="0" model="streetlamp"/>
    <object type="ornament" x="2" y="0" model="large_box"/>
    <object type="ornament" x="2" y="1" model="jars"/>
    <object type="ornament" x="4" y="1" model="large_box"/>
    <object type="ornament" x="7" y="1" model="streetlamp"/>
    <object type="ornament" x="10" y="1" model="large_box"/>
    <object type="ornament" x="11" y="1" model="jars"/>
    <object type="ornament" x="17" y="1" model="streetlamp"/>
    <object type="ornament" x="17" y="3" model="bush"/>
    <object type="fish" x="4" y="4"/>
    <object type="fish" x="9" y="4"/>
    <object type="ornament" x="12" y="5" model="reeds"/>
    <object type="ornament" x="2" y="7" model="jars"/>
    <object type="ornament" x="11" y="7" model="bush"/>
    <object type="ornament" x="12" y="7" model="bush"/>
    <object type="ornament" x="0" y="8" model="bush"/>
    <object type="ornament" x="1" y="8" model="bush"/>
    <object type="ornament" x="17" y="8" model="large_box"/>
  </objects>
  <solution rules="1">[@pip d @moss u]23t 12([@pip r @moss r]23t) [@pip r]23t @pip uu 24t @moss rrurddrdlr3u @pip dd4r 24t @moss 3ur</solution>
</level>
