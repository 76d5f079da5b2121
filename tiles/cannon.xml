<tile format="1" type="cannon" name="Cannon" group="Hazards" behaviour="cannon">
  <help>A wall that shoots fireballs at a steady rate. They kill heroes, burn wood and set off kegs.</help>
  <traits>blocks_fire</traits>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way it shoots.</property>
  <property name="rate" type="integer" min="1" max="4" default="1">1 is the most often, and 4 the least.</property>
  <rhythm beat="120" extra_beats="1"/>
  <look terrain="floor" model="cannon">
    <motion part="barrel" kind="recoil" amount="0.16"/>
  </look>
  <sound event="shoot" file="shoot.ogg"/>
</tile>
