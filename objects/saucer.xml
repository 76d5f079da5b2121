<object format="1" type="saucer" name="Saucer" group="Monsters" behaviour="monster">
  <help>
    Moves like a slow robot, floats over water, lava, ice and electric floors, and shoots at any hero in its
    row or column.
  </help>
  <classic>Flying Saucer</classic>
  <traits>hovers, snipes</traits>
  <mind kind="bouncing" pace="48"/>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way it sets off.</property>
  <property name="turn" type="choice" values="left,right" default="right">The side that it tries first when it is blocked.</property>
  <look model="saucer" shadow="0.85" debris="scrap">
    <motion part="body" kind="bob" amount="0.05"/>
    <motion part="ring" kind="spin" amount="0.7"/>
  </look>
  <sound event="shoot" file="shoot.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
