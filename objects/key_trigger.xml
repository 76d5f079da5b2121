<object format="1" type="key_trigger" name="Keyhole" group="Triggers" behaviour="key_trigger">
  <help>Works with Use, but only if the heroes hold the item that it asks for.</help>
  <property name="required_item" type="text" default="key">The name of the item that it asks for.</property>
  <property name="on_activate" type="actions">What happens when it is turned.</property>
  <property name="on_deactivate" type="actions">What the action deactivate does to it.</property>
  <property name="consume_item" type="boolean" default="false">Whether it takes one of the item away.</property>
  <property name="single_use" type="boolean" default="true">Whether it works only once.</property>
  <property name="color" type="color" default="yellow">
    Only for looks: give a trigger and its target the same.
  </property>
  <property name="sound" type="sound">Plays when it is turned.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="key_trigger" color_from="color">
    <motion part="key" kind="lit"/>
  </look>
  <sound event="activate" file="key_use.ogg" property="sound"/>
  <sound event="refuse" file="locked.ogg"/>
</object>
