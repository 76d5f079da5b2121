<tile format="1" type="floor" name="Floor" group="Ground" behaviour="plain">
  <help>Plain ground for heroes and boxes.</help>
  <traits>ground</traits>
  <property name="style" type="choice" values="a,b,c,d" default="a">Which of the theme's four floors it shows.</property>
  <look terrain="floor"/>
</tile>
