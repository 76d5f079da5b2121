<object format="1" type="plasma_box" name="Plasma box" group="Boxes" behaviour="box">
  <help>The one box that stops ghosts, and destroys them when it is in motion. Water and lava destroy it.</help>
  <traits>presses_buttons, dissolves, wards</traits>
  <look model="plasma_box" shadow="1.2" glow="1.8" tint="#e08cff" debris="shard">
    <motion part="core" kind="spin" amount="0.5"/>
  </look>
  <sound event="slide" file="push_steel.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_glass.ogg"/>
</object>
