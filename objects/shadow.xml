<object format="1" type="shadow" name="Shadow" group="Monsters" behaviour="monster">
  <help>
    A deadly double of the hero whose colour it wears. It steps the opposite way whenever that hero steps, and
    pushes boxes.
  </help>
  <classic>Shadow Stinker</classic>
  <traits>presses_buttons, pushes, snipes</traits>
  <mind kind="mirroring" pace="24"/>
  <property name="of" type="choice" values="pip,moss,juno,bram" default="pip">The hero that it mirrors.</property>
  <property name="fire" type="boolean" default="false">Whether it shoots at heroes in its row or column.</property>
  <look model="shadow" shadow="0.95" color_from="of">
    <only part="fire" property="fire" value="true"/>
    <motion part="body" kind="waddle" amount="0.16"/>
    <motion part="eyes" kind="blink"/>
    <motion part="hat" kind="sway" amount="0.22"/>
    <motion part="hand_left" kind="reach" amount="-0.7"/>
    <motion part="hand_right" kind="reach" amount="0.7"/>
    <motion part="foot_left" kind="swing" amount="0.1"/>
    <motion part="foot_right" kind="swing" amount="-0.1"/>
    <motion part="fire" kind="pulse" amount="0.08"/>
  </look>
  <sound event="shoot" file="shoot.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
</object>
