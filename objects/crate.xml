<object format="1" type="crate" name="Crate" group="Warehouse" behaviour="box">
  <help>Cargo to push on to the goals. In every other way it is a steel box.</help>
  <traits>presses_buttons, fireproof, rams, cargo</traits>
  <property name="kind" type="text">
    Any word, for goals that accept only some crates. Each kind gets a colour and a symbol.
  </property>
  <property name="pushes_row" type="boolean" default="false">
    Whether it shoves the crates behind it along, instead of being stopped by them.
  </property>
  <property name="speed" type="integer" min="0" max="2400" default="100">
    The pace of a push, in percent of the pusher's own. At 0 it will not move.
  </property>
  <property name="sound" type="sound">Plays as it slides, instead of the usual sound.</property>
  <look model="crate" color_from="kind" tint="#a066ff" shadow="1.35" debris="scrap">
    <only part="shunter" property="pushes_row" value="true"/>
    <only part="anchor" property="speed" value="0"/>
  </look>
  <sound event="slide" file="push_crate.ogg" property="sound"/>
  <sound event="crush" file="break_steel.ogg"/>
</object>
