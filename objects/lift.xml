<object format="1" type="lift" name="Lift" group="Doors and lifts" behaviour="lift">
  <help>A floor that goes up and down with whatever stands on it.</help>
  <traits>area</traits>
  <property name="minz" type="integer" min="-99" max="99" default="0" alias="z1">
    Its lowest height, where it starts.
  </property>
  <property name="maxz" type="integer" min="-99" max="99" default="1" alias="z2">Its highest.</property>
  <property name="speed" type="integer" min="0" max="1000000000" default="400">
    Milliseconds for each step of height.
  </property>
  <property name="wait_ms" type="integer" min="0" max="1000000000" default="1000">
    Milliseconds that it waits at each end.
  </property>
  <property name="automatic" type="boolean" default="true">
    Whether it runs by itself. If not, each activate sends it to the other end.
  </property>
  <property name="surface" type="choice" values="metal,wood,stone,glass" default="metal" only_for_looks="true">
    Its look.
  </property>
  <property name="on_arrive" type="actions">What happens when it reaches an end.</property>
  <property name="enable_sound" type="sound">Plays when it is enabled.</property>
  <look model="lift_{surface}">
    <motion part="column" kind="prop"/>
  </look>
  <sound event="enable" file="lift_enable.ogg" property="enable_sound"/>
  <sound event="stop" file="lift_stop.ogg"/>
  <sound event="loop" file="lift.ogg"/>
</object>
