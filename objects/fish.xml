<object format="1" type="fish" name="Fish" group="Scenery" behaviour="scenery">
  <help>Swims in circles, and changes nothing. It goes wider with two cells of water on every side.</help>
  <stands on="water"/>
  <look model="fish">
    <motion part="body" kind="swim" amount="1.5"/>
    <motion part="tail" kind="wag" amount="0.5"/>
  </look>
</object>
