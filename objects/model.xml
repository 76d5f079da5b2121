<object format="1" type="model" name="Custom model" group="Scenery" behaviour="scenery">
  <help>Shows a model file of your own. Drop one on the editor to add it to the palette.</help>
  <classic>Custom Models</classic>
  <traits>solid, blocks_fire</traits>
  <property name="file" type="model">The model, beside the level or in models/.</property>
  <property name="texture" type="picture">A picture to use in place of the model's own.</property>
  <property name="scale" type="scale" default="fit">
    "fit" fits it to one cell, and 150% is half as large again. A number is the cells in one of its own units.
  </property>
  <property name="rotation" type="decimal" min="-360" max="360" default="0">Degrees clockwise, from above.</property>
  <property name="up" type="choice" values="y,z,x,-y,-z,-x" default="y">Which of its axes points up.</property>
  <property name="solid" type="boolean" default="true">Whether it is a wall on its own cell.</property>
  <stands on="any"/>
  <look model="plinth" shadow="0.9"/>
</object>
