<object format="1" type="hopper" name="Hopper" group="Monsters" behaviour="monster">
  <help>
    Jumps about at random. Deadly to touch, but boxes, items and water pen it in.
  </help>
  <classic>Coily</classic>
  <traits>presses_buttons</traits>
  <mind kind="aimless" pace="48"/>
  <look model="hopper" shadow="0.85" debris="scrap">
    <motion part="body" kind="hop" amount="0.45"/>
  </look>
  <sound event="step" file="hop.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
