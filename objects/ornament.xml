<object format="1" type="ornament" name="Ornament" group="Scenery" behaviour="scenery">
  <help>
    Decoration that is a wall on its own cell, however large it looks. A rainbow statue glows once the last coin
    is taken.
  </help>
  <classic>Ornaments</classic>
  <traits>solid, blocks_fire</traits>
  <property name="model" type="choice" default="oak"
            values="oak, palm, pine, snowy_pine, flowers, small_mushrooms, large_mushroom, pillar, square_pillar,
                    broken_pillar, fountain, small_pyramid, large_pyramid, large_box, streetlamp, statue,
                    rainbow_statue, snowman">Which ornament.</property>
  <stands on="ground, blocked_floor"/>
  <stands on="wall, deep_wall" property="model" values="statue, rainbow_statue"/>
  <look model="ornament_{model}" shadow="1">
    <motion part="crown" kind="sway" amount="0.06"/>
    <motion part="spray" kind="pulse" amount="0.05"/>
    <motion part="glow" kind="shine"/>
  </look>
</object>
