<object format="1" type="chomper" name="Chomper" group="Monsters" behaviour="monster">
  <help>
    Heads straight for the hero whose colour it wears, and never finds a way round an obstacle.
  </help>
  <traits>presses_buttons</traits>
  <mind kind="hunting" pace="48"/>
  <property name="hunts" type="choice" values="pip,moss,juno,bram" default="pip">Its quarry, while that hero is in play.</property>
  <look model="chomper" shadow="0.85" color_from="hunts">
    <motion part="body" kind="hop" amount="0.08"/>
    <motion part="jaw" kind="bite" amount="0.45"/>
  </look>
  <sound event="step" file="chomp.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
