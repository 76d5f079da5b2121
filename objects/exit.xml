<object format="1" type="exit" name="Exit" group="Items" behaviour="exit">
  <help>A hero who steps in leaves the level. It always works: coins only open the gates in front of it.</help>
  <traits>blocks_boxes, blocks_fire</traits>
  <look model="exit" glow="2.4" tint="#8ff0ff">
    <motion part="swirl" kind="spin" amount="0.5"/>
    <motion part="halo" kind="spin" amount="-0.25"/>
    <motion part="halo" kind="bob" amount="0.05"/>
  </look>
</object>
