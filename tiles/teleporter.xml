<tile format="1" type="teleporter" name="Teleporter" group="Moving floors" behaviour="teleporter">
  <help>
    Sends a hero or box to the next teleporter of its colour, and on one cell: ahead, else back, else to a
    side.
  </help>
  <traits>ground</traits>
  <property name="color" type="color" default="red">Which teleporters it joins.</property>
  <look terrain="floor" model="teleporter" color_from="color">
    <motion part="swirl" kind="spin" amount="0.6"/>
  </look>
  <sound event="warp" file="warp.ogg"/>
</tile>
