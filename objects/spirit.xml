<object format="1" type="spirit" name="Spirit" group="Monsters" behaviour="monster">
  <help>Darts about at random, floating over water, lava and ice. It is deadly, but collects coins for you.</help>
  <classic>Rainbow Spirit</classic>
  <traits>hovers, gathers, presses_buttons</traits>
  <mind kind="roaming" pace="16"/>
  <look model="spirit" shadow="0.6" glow="1.8" tint="#ffc8f4">
    <motion part="body" kind="bob" amount="0.06"/>
    <motion part="halo" kind="spin" amount="0.8"/>
  </look>
  <sound event="turn" file="spirit.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
