<object format="1" type="ghost" name="Ghost" group="Monsters" behaviour="monster">
  <help>
    Roams through boxes, items and closed gates. Walls, water, lava, void and plasma boxes hold it, and only a
    plasma box in motion can destroy it.
  </help>
  <traits>phantom</traits>
  <mind kind="roaming" pace="48"/>
  <look model="ghost" shadow="0.85" glow="1.6" tint="#bfe4ff">
    <motion part="body" kind="bob" amount="0.07"/>
  </look>
  <sound event="die" file="monster_die.ogg"/>
</object>
