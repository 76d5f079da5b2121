<object format="1" type="bomber" name="Bomber" group="Monsters" behaviour="monster">
  <help>
    Follows the wall on one side. It explodes when it cannot move, when a hero is next to it, or when it is
    killed.
  </help>
  <classic>Kaboom!</classic>
  <traits>presses_buttons, explosive, touchy</traits>
  <mind kind="wall_hugging" pace="36"/>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way it sets off.</property>
  <property name="turn" type="choice" values="left,right" default="right">The side that it keeps to the wall.</property>
  <look model="bomber" shadow="0.85" debris="scrap">
    <motion part="body" kind="waddle" amount="0.1"/>
    <motion part="foot_left" kind="swing" amount="0.1"/>
    <motion part="foot_right" kind="swing" amount="-0.1"/>
    <motion part="spark" kind="pulse" amount="0.35"/>
  </look>
  <sound event="blast" file="blast.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
