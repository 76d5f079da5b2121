<tile format="1" type="deep_wall" name="Deep wall" group="Ground" behaviour="plain">
  <help>A wall whose foundations reach far down. Blocks everything.</help>
  <traits>blocks_fire</traits>
  <property name="height" type="choice" values="1,1.5,2" default="1">How tall it looks.</property>
  <look terrain="wall" depth="4"/>
</tile>
