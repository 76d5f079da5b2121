<object format="1" type="vanishing_platform" name="Vanishing platform" group="Doors and lifts" behaviour="platform">
  <help>A floor that comes and goes. While it is hidden, what stood on it meets the tile beneath.</help>
  <traits>area</traits>
  <property name="visible_ms" type="integer" min="1" max="1000000000" default="2000">
    Milliseconds that it stays.
  </property>
  <property name="hidden_ms" type="integer" min="1" max="1000000000" default="2000">
    Milliseconds that it is away.
  </property>
  <property name="trigger_controlled" type="boolean" default="false">Whether only actions show and hide it.</property>
  <property name="visible" type="boolean" default="true">Whether it starts in place.</property>
  <property name="surface" type="choice" values="metal,wood,stone,glass" default="glass" only_for_looks="true">
    Its look.
  </property>
  <property name="minz" type="integer" min="-99" max="99" default="-99" alias="z1">
    Its height, if that is above the tile beneath.
  </property>
  <property name="outline" type="boolean" default="true">
    Whether corner brackets and a thin outline mark it, so that it can be found while hidden.
  </property>
  <property name="on_show" type="actions">What happens when it comes.</property>
  <property name="on_hide" type="actions">What happens when it goes.</property>
  <ignores>maxz, z2</ignores>
  <look model="platform_{surface}" tint="#9fe8ff">
    <motion part="slab" kind="lit"/>
    <only part="outline" property="outline" value="true"/>
  </look>
  <sound event="show" file="platform_show.ogg"/>
  <sound event="hide" file="platform_hide.ogg"/>
</object>
