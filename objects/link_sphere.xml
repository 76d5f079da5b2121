<object format="1" type="link_sphere" name="Link sphere" group="Boxes" behaviour="box">
  <help>A boulder that, when a hero pushes it, sets every sphere of its colour rolling the same way.</help>
  <traits>presses_buttons, rolls, linked</traits>
  <property name="color" type="color" default="red">The spheres that roll with it.</property>
  <look model="link_sphere" color_from="color" shadow="0.85" debris="shard">
    <motion part="body" kind="roll"/>
  </look>
  <sound event="slide" file="roll.ogg"/>
  <sound event="bump" file="bump.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_glass.ogg"/>
</object>
