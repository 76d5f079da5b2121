<tile format="1" type="factory" name="Factory" group="Machines" behaviour="factory">
  <help>A wall that sends a new box out on each free side whenever none of that kind is left.</help>
  <classic>Box Generator</classic>
  <traits>blocks_fire</traits>
  <property name="makes" type="choice" values_from="box" default="wood_box">Which kind of box.</property>
  <property name="slant" type="choice" values="forward,back" default="forward">Of the reflectors that it makes.</property>
  <property name="color" type="color" default="red">Of the link spheres that it makes.</property>
  <property name="brittle" type="boolean" default="false">Of the prisms that it makes.</property>
  <rhythm beat="100" extra_beats="0"/>
  <look terrain="floor" model="factory">
    <motion part="cog" kind="spin" amount="0.25"/>
  </look>
  <sound event="make" file="make.ogg"/>
</tile>
