<object format="1" type="reflector" name="Reflector" group="Boxes" behaviour="box">
  <help>A mirror that can be pushed, and turns fireballs through a right angle.</help>
  <traits>presses_buttons, reflects</traits>
  <property name="slant" type="choice" values="forward,back" default="forward">Forward sends an eastbound shot north.</property>
  <look model="reflector" shadow="1.2" debris="shard">
    <only part="forward" property="slant" value="forward"/>
    <only part="back" property="slant" value="back"/>
  </look>
  <sound event="slide" file="push_steel.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_glass.ogg"/>
  <sound event="deflect" file="deflect.ogg"/>
</object>
