<tile format="1" type="blocked_floor" name="Blocked floor" group="Ground" behaviour="plain">
  <help>Looks like floor, but blocks everything.</help>
  <classic>X Floor</classic>
  <traits>blocks_fire</traits>
  <property name="height" type="choice" values="1,1.5,2" default="1">Has no effect on this tile.</property>
  <look terrain="floor"/>
</tile>
