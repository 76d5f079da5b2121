<object format="1" type="gate" name="Gate" group="Doors and lifts" behaviour="door">
  <help>A door that covers an area. It shuts on nothing: what is inside may still walk out.</help>
  <traits>area</traits>
  <property name="locked" type="boolean" default="false">Whether it starts locked.</property>
  <property name="automatic" type="boolean" default="true">
    Whether it opens by itself for a hero or a box. If not, it takes Use.
  </property>
  <property name="color" type="color" default="blue">Only for looks: give a trigger and its target the same.</property>
  <property name="on_open" type="actions">What happens when it opens.</property>
  <property name="on_close" type="actions">What happens when it shuts.</property>
  <property name="speed" type="integer" min="0" max="100000" default="100">
    Paces only its animation, which takes three times this many milliseconds.
  </property>
  <property name="open" type="sound">Plays as it opens.</property>
  <property name="close" type="sound">Plays as it shuts.</property>
  <property name="move" type="sound">Plays with either of those.</property>
  <property name="loop" type="sound">Goes round all the time.</property>
  <property name="unlock_sound" type="sound">Plays when it is unlocked.</property>
  <property name="lock_sound" type="sound">Plays when it is locked.</property>
  <ignores>minz, maxz, z1, z2, end_x_y, end_z</ignores>
  <look model="gate" color_from="color">
    <motion part="bars" kind="sink" amount="0.69"/>
    <motion part="lock" kind="barred"/>
  </look>
  <sound event="open" file="gate_open.ogg" property="open"/>
  <sound event="close" file="gate_close.ogg" property="close"/>
  <sound event="move" file="gate_move.ogg" property="move"/>
  <sound event="loop" file="none.ogg" property="loop"/>
  <sound event="unlock" file="unlock.ogg" property="unlock_sound"/>
  <sound event="lock" file="lock.ogg" property="lock_sound"/>
  <sound event="refuse" file="locked.ogg"/>
</object>
