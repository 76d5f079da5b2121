<tile format="1" type="wall" name="Wall" group="Ground" behaviour="plain">
  <help>Blocks everything.</help>
  <traits>blocks_fire</traits>
  <property name="height" type="choice" values="1,1.5,2" default="1">How tall it looks.</property>
  <look terrain="wall"/>
</tile>
