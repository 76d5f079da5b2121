<object format="1" type="steel_box" name="Steel box" group="Boxes" behaviour="box">
  <help>Can be pushed, never pulled. Sinks in water and in lava, where two of them make a bridge.</help>
  <traits>presses_buttons, fireproof, rams</traits>
  <look model="steel_box" shadow="1.35" debris="scrap"/>
  <sound event="slide" file="push_steel.ogg"/>
  <sound event="crush" file="break_steel.ogg"/>
</object>
