<object format="1" type="pressure_plate" name="Pressure plate" group="Triggers" behaviour="plate">
  <help>Active while a hero, a box or a walking monster stands anywhere on it.</help>
  <traits>area</traits>
  <property name="on_activate" type="actions">What happens when the first thing arrives on it.</property>
  <property name="on_deactivate" type="actions">What happens when the last thing leaves it.</property>
  <property name="color" type="color" default="green">Only for looks: give a trigger and its target the same.</property>
  <property name="minz" type="integer" min="-99" max="99" default="-99" alias="z1">
    The lowest height at which it is set off.
  </property>
  <property name="maxz" type="integer" min="-99" max="99" default="99" alias="z2">The highest.</property>
  <property name="sound" type="sound">Plays when it goes down.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="pressure_plate" color_from="color">
    <motion part="cap" kind="sink" amount="0.03"/>
  </look>
  <sound event="activate" file="plate.ogg" property="sound"/>
  <sound event="deactivate" file="button_up.ogg"/>
</object>
