<object format="1" type="pumice" name="Pumice" extend="wood_box">
  <help>Stone so light that it floats, in water and in lava too.</help>
  <traits>fireproof, -flammable, -splinters</traits>
  <look model="pumice.obj" debris="scrap"/>
  <sound event="slide" file="push_steel.ogg"/>
</object>
