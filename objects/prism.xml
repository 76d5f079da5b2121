<object format="1" type="prism" name="Prism" group="Boxes" behaviour="box">
  <help>Splits a fireball in three: straight on, and to both sides.</help>
  <traits>presses_buttons, splits</traits>
  <property name="brittle" type="boolean" default="false">Whether it breaks after one split.</property>
  <look model="prism" shadow="1.1" tint="#c8f4ff" debris="shard">
    <only part="cracks" property="brittle" value="true"/>
  </look>
  <sound event="slide" file="push_steel.ogg"/>
  <sound event="burn" file="sizzle.ogg"/>
  <sound event="crush" file="break_glass.ogg"/>
  <sound event="deflect" file="split.ogg"/>
</object>
