<object format="1" type="robot" name="Robot" group="Monsters" behaviour="monster">
  <help>
    Outruns any hero, in straight lines. Blocked, it turns to its blinking side, else the other, else back. It
    drives straight into water and lava.
  </help>
  <classic>Z-Bot</classic>
  <traits>presses_buttons, reckless</traits>
  <mind kind="bouncing" pace="16"/>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way it sets off.</property>
  <property name="turn" type="choice" values="left,right" default="right">The side that it tries first when it is blocked.</property>
  <look model="robot" shadow="0.85" debris="scrap">
    <motion part="lamp_left" kind="pulse" amount="0.25"/>
    <motion part="lamp_right" kind="pulse" amount="0.25"/>
    <only part="lamp_left" property="turn" value="left"/>
    <only part="lamp_right" property="turn" value="right"/>
  </look>
  <sound event="turn" file="whirr.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
