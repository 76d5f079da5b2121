<object format="1" type="wood_box" name="Wooden box" group="Boxes" behaviour="box">
  <help>Can be pushed, never pulled. Floats in water as a bridge, and burns in lava.</help>
  <classic>Wood Box</classic>
  <traits>presses_buttons, floats, flammable, splinters</traits>
  <look model="wood_box" shadow="1.35" debris="plank"/>
  <sound event="slide" file="push_wood.ogg"/>
  <sound event="burn" file="burn.ogg"/>
  <sound event="crush" file="break_wood.ogg"/>
</object>
