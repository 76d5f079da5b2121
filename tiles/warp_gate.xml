<tile format="1" type="warp_gate" name="Warp gate" group="Machines" behaviour="factory">
  <help>A wall that sends a new monster out on each free side whenever none of that kind is left.</help>
  <classic>Monster Generator</classic>
  <traits>blocks_fire</traits>
  <property name="makes" type="choice" values_from="monster" default="hopper">Which kind of monster.</property>
  <property name="turn" type="choice" values="left,right" default="right">Of the monsters that it makes.</property>
  <property name="hunts" type="choice" values="pip,moss,juno,bram" default="pip">Of the chompers that it makes.</property>
  <property name="of" type="choice" values="pip,moss,juno,bram" default="pip">Of the shadows that it makes.</property>
  <property name="fire" type="boolean" default="false">Of the shadows that it makes.</property>
  <rhythm beat="200" extra_beats="0"/>
  <look terrain="floor" model="warp_gate" tint="#c078ff">
    <motion part="swirl" kind="spin" amount="-0.5"/>
  </look>
  <sound event="make" file="summon.ogg"/>
</tile>
