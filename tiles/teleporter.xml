<tile format="1" type="teleporter" name="Teleporter" group="Moving floors" behaviour="teleporter">
  <help>
    Sends a hero or box to the next teleporter of its colour, where it steps off straight ahead. If that way is
    blocked, it goes back or to a side.
  </help>
  <traits>ground</traits>
  <property name="color" type="color" default="red">Which teleporters it joins.</property>
  <look terrain="floor" model="teleporter" color_from="color">
    <motion part="hoop_low" kind="bob" amount="0.05"/>
    <motion part="hoop_middle" kind="bob" amount="0.1"/>
    <motion part="hoop_high" kind="bob" amount="0.15"/>
    <motion part="sparks" kind="spin" amount="0.3"/>
  </look>
  <sound event="warp" file="warp.ogg"/>
</tile>
