<object format="1" type="detector" name="Detector" group="Triggers" behaviour="detector">
  <help>An unseen shape that runs a watch when what the watch names comes into it.</help>
  <traits>bodiless, area</traits>
  <property name="shape" type="choice" values="box,sphere,rectangle" default="box">
    A box is its area. A sphere reaches a radius from its cell. A rectangle, of a width and a height, notices only
    what enters it going its way.
  </property>
  <property name="radius" type="decimal" min="0" max="1000" default="1">A sphere's reach, in cells.</property>
  <property name="width" type="integer" min="1" max="512" default="1">A rectangle's cells from west to east.</property>
  <property name="height" type="integer" min="1" max="512" default="1">
    A rectangle's cells from north to south.
  </property>
  <property name="dir" type="choice" values="north,east,south,west" default="east">
    The way in which a rectangle must be entered.
  </property>
  <property name="minz" type="integer" min="-99" max="99" default="-99" alias="z1">
    The lowest height at which it is set off.
  </property>
  <property name="maxz" type="integer" min="-99" max="99" default="99" alias="z2">The highest.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <entry name="watch">
    <property name="who" type="text" default="hero">
      What sets it off: hero, box, monster, any, a hero's name, or an id.
    </property>
    <property name="enabled" type="boolean" default="true">Whether this watch is in use.</property>
    <property name="on_enter" type="actions">What happens when that comes in.</property>
    <property name="on_leave" type="actions">What happens when that goes out again.</property>
  </entry>
  <look model="token_detector"/>
</object>
