<object format="1" type="broken_robot" name="Broken robot" group="Monsters" behaviour="monster">
  <help>
    Zips about at random, into water and lava too.
  </help>
  <classic>Broken Z-Bot</classic>
  <traits>presses_buttons, reckless</traits>
  <mind kind="aimless" pace="24"/>
  <look model="broken_robot" shadow="0.85" debris="scrap">
    <motion part="body" kind="sway" amount="0.12"/>
  </look>
  <sound event="turn" file="whirr.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
