<object format="1" type="broken_robot" name="Broken robot" group="Monsters" behaviour="monster">
  <help>
    Zips about at random, into water and lava too.
  </help>
  <classic>Broken Z-Bot</classic>
  <traits>presses_buttons, reckless</traits>
  <mind kind="aimless" pace="24"/>
  <look model="broken_robot" shadow="0.85" debris="scrap">
    <motion part="body" kind="sway" amount="0.12"/>
    <motion part="vane" kind="spin" amount="0.7"/>
    <motion part="vane" kind="wag" amount="0.9"/>
    <motion part="flame_left" kind="pulse" amount="0.2"/>
    <motion part="flame_right" kind="pulse" amount="-0.2"/>
  </look>
  <sound event="turn" file="whirr.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
