<object format="1" type="patroller" name="Patroller" group="Monsters" behaviour="monster">
  <help>
    Marches to and fro along its route, and waits when something is in its way.
  </help>
  <traits>presses_buttons</traits>
  <mind kind="patrolling" pace="48"/>
  <property name="route" type="text">The cells that it walks between, such as "2,3 6,3".</property>
  <look model="patroller" shadow="0.85">
    <motion part="body" kind="waddle" amount="0.1"/>
    <motion part="foot_left" kind="swing" amount="0.1"/>
    <motion part="foot_right" kind="swing" amount="-0.1"/>
  </look>
  <sound event="die" file="monster_die.ogg"/>
</object>
