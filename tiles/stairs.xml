<tile format="1" type="stairs" name="Stairs" group="Ground" behaviour="stairs">
  <help>Lead up one step of height, for heroes, boxes and monsters alike.</help>
  <traits>ground</traits>
  <property name="dir" type="choice" values="north,east,south,west" default="north">Which way is uphill.</property>
  <look terrain="floor" model="stairs" tint="#f4ead8"/>
</tile>
