<object format="1" type="keg" name="Powder keg" group="Boxes" behaviour="box">
  <help>
    Explodes when it is pushed at an obstacle, hit, burnt or passed by a monster, and destroys what is on its
    four sides. It floats like wood.
  </help>
  <traits>presses_buttons, floats, flammable, explosive</traits>
  <look model="keg" shadow="1.15" debris="plank"/>
  <sound event="slide" file="push_wood.ogg"/>
  <sound event="blast" file="blast.ogg"/>
</object>
