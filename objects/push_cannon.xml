<object format="1" type="push_cannon" name="Push cannon" group="Boxes" behaviour="box">
  <help>A cannon that can be pushed. It shoots only while it rests.</help>
  <traits>presses_buttons, shoots</traits>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way it shoots.</property>
  <property name="rate" type="integer" min="1" max="4" default="1">1 is the most often, and 4 the least.</property>
  <rhythm beat="120" extra_beats="1"/>
  <look model="push_cannon" shadow="1.2" debris="scrap">
    <motion part="barrel" kind="recoil" amount="0.16"/>
  </look>
  <sound event="slide" file="push_steel.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_steel.ogg"/>
  <sound event="shoot" file="shoot.ogg"/>
</object>
