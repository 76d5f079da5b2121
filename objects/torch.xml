<object format="1" type="torch" name="Torch" group="Hazards" behaviour="torch">
  <help>Deadly to touch. A box pushed into it puts it out, though wood burns and a keg explodes.</help>
  <look model="torch" glow="2.2" tint="#ff9a3c">
    <motion part="flame" kind="sway" amount="0.5"/>
  </look>
  <sound event="fizzle" file="fizzle.ogg"/>
</object>
