<object format="1" type="time_capsule" name="Time capsule" group="Items" behaviour="pickup">
  <help>Adds time to the clock.</help>
  <traits>blocks_boxes, blocks_fire</traits>
  <property name="seconds" type="integer" min="0" max="10000" default="30">What it adds to the clock.</property>
  <look model="time_capsule" shadow="0.55" tint="#8ae8ff">
    <motion part="body" kind="flip" amount="0.12"/>
    <motion part="body" kind="bob" amount="0.05"/>
  </look>
  <sound event="collect" file="time_capsule.ogg"/>
</object>
