<object format="1" type="lever" name="Lever" group="Triggers" behaviour="lever">
  <help>A hero on it or facing it switches it on and off with Use.</help>
  <property name="on_activate" type="actions">What happens when it is switched on.</property>
  <property name="on_deactivate" type="actions">What happens when it is switched off.</property>
  <property name="state" type="boolean" default="false">Whether it starts on.</property>
  <property name="color" type="color" default="blue">Only for looks: give a trigger and its target the same.</property>
  <property name="sound" type="sound">Plays when it is switched either way.</property>
  <property name="on_sound" type="sound">Plays instead when it is switched on.</property>
  <property name="off_sound" type="sound">Plays instead when it is switched off.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="lever" color_from="color">
    <motion part="handle" kind="tilt" amount="0.65"/>
    <motion part="lamp" kind="lit"/>
  </look>
  <sound event="activate" file="lever1.ogg" property="on_sound,sound"/>
  <sound event="deactivate" file="lever1.ogg" property="off_sound,sound"/>
</object>
