<object format="1" type="boulder" name="Boulder" group="Boxes" behaviour="box">
  <help>
    Keeps rolling once it is pushed. It flattens heroes and wooden boxes, and sets a free boulder rolling.
  </help>
  <traits>presses_buttons, rolls</traits>
  <look model="boulder" shadow="0.85" debris="rubble">
    <motion part="body" kind="roll"/>
  </look>
  <sound event="slide" file="roll.ogg"/>
  <sound event="bump" file="bump.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_stone.ogg"/>
</object>
