<tile format="1" type="conveyor" name="Conveyor" group="Moving floors" behaviour="conveyor">
  <help>
    Carries heroes and boxes, and destroys one that arrives and is blocked. While a button of its group is
    down it stands still, as floor.
  </help>
  <traits>ground</traits>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way it runs.</property>
  <property name="group" type="integer" min="1" max="2" default="1">The buttons that stop it.</property>
  <property name="switching" type="boolean" default="false">Whether it reverses after each rider.</property>
  <look terrain="floor" model="conveyor" color_from="group">
    <motion part="arrow0" kind="run" amount="0"/>
    <motion part="arrow1" kind="run" amount="0.333"/>
    <motion part="arrow2" kind="run" amount="0.667"/>
    <only part="switcher" property="switching" value="true"/>
  </look>
  <sound event="carry" file="belt.ogg"/>
</tile>
