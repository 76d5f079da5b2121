<object format="1" type="travelpoint" name="Travel point" group="Doors and lifts" behaviour="travelpoint">
  <help>Sends a hero who steps on it to another cell, or to another level of the set.</help>
  <traits>area</traits>
  <property name="dest_x" type="integer" min="-1" max="511" default="-1">
    Where it leads. With another level, -1 means that level's own start.
  </property>
  <property name="dest_y" type="integer" min="-1" max="511" default="-1">Likewise.</property>
  <property name="dest_map" type="text">The file or the id of another level of the set.</property>
  <property name="dest_text" type="text">A caption for the journey.</property>
  <property name="on_travel" type="actions">What happens when a hero takes it.</property>
  <property name="minz" type="integer" min="-99" max="99" default="-99" alias="z1">
    The lowest height at which it is set off.
  </property>
  <property name="maxz" type="integer" min="-99" max="99" default="99" alias="z2">The highest.</property>
  <ignores>dest_z</ignores>
  <look model="travelpoint" tint="#c9a2ff">
    <motion part="swirl" kind="spin" amount="0.4"/>
    <motion part="swirl" kind="lit"/>
  </look>
  <sound event="warp" file="travel.ogg"/>
</object>
