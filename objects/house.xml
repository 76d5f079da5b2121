<object format="1" type="house" name="House" group="Scenery" behaviour="scenery">
  <help>Covers three cells by three, but is a wall only on its own. Lay blocked floor under the rest.</help>
  <classic>Houses</classic>
  <traits>solid, blocks_fire</traits>
  <property name="dir" type="choice" values="north,east,south,west" default="south">Which way its door faces.</property>
  <property name="style" type="choice" values="1,2,3,4" default="1">Cottage, tower, toadstool or adobe.</property>
  <property name="texture" type="picture">A skin: a picture to wrap it in.</property>
  <stands on="ground, blocked_floor"/>
  <look model="house_{style}" shadow="3"/>
</object>
