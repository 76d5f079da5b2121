<tile format="1" type="fake_wall" name="Fake wall" group="Ground" behaviour="plain">
  <help>Looks nearly like a wall, but is a shade darker and can be walked through.</help>
  <traits>ground</traits>
  <property name="height" type="choice" values="1,1.5,2" default="1">How tall it looks.</property>
  <look terrain="wall" tint="#cfd2dc"/>
</tile>
