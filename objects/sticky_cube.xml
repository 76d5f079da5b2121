<object format="1" type="sticky_cube" name="Sticky cube" group="Boxes" behaviour="box" becomes="wall">
  <help>When it arrives next to another, both set hard and become wall.</help>
  <traits>presses_buttons, sticky</traits>
  <look model="sticky_cube" shadow="1.35" tint="#ffc94a" debris="rubble"/>
  <sound event="slide" file="push_crate.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_stone.ogg"/>
  <sound event="stick" file="stick.ogg"/>
</object>
