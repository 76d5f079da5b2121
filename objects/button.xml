<object format="1" type="button" name="Push button" group="Triggers" behaviour="push_button">
  <help>A hero on it or facing it presses it with Use. It stays active until that hero steps away.</help>
  <property name="on_activate" type="actions">What happens when it is pressed.</property>
  <property name="on_deactivate" type="actions">What happens when the hero steps away.</property>
  <property name="single_use" type="boolean" default="false">Whether it works only once.</property>
  <property name="color" type="color" default="red">Only for looks: give a trigger and its target the same.</property>
  <property name="sound" type="sound">Plays when it is pressed.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="push_button" color_from="color">
    <motion part="cap" kind="sink" amount="0.06"/>
    <motion part="lamp" kind="lit"/>
  </look>
  <sound event="activate" file="button1.ogg" property="sound"/>
</object>
