<object format="1" type="ornament" name="Ornament" group="Scenery" behaviour="scenery">
  <help>
    Decoration that is a wall on its own cell, however large it looks. Once the last coin is taken, a rainbow
    statue glows and the great wick lights. The burning wick is always alight. Both wicks cover three cells by three.
  </help>
  <classic>Ornaments</classic>
  <traits>solid, blocks_fire</traits>
  <property name="model" type="choice" default="oak"
            values="oak, palm, pine, snowy_pine, flowers, small_mushrooms, large_mushroom, pillar, square_pillar,
                    broken_pillar, fountain, small_pyramid, large_pyramid, large_box, streetlamp, statue,
                    rainbow_statue, snowman, bush, heather, topiary, fern, reeds, cactus, rocks, stalagmites, stump,
                    dead_tree, bamboo, gravestone, jars, stone_lantern, great_wick,
                    burning_wick">Which ornament.</property>
  <stands on="ground, blocked_floor"/>
  <stands on="wall, deep_wall" property="model" values="statue, rainbow_statue"/>
  <look model="ornament_{model}" shadow="1">
    <motion part="crown" kind="sway" amount="0.06"/>
    <motion part="spray" kind="pulse" amount="0.05"/>
    <motion part="glow" kind="shine"/>
    <motion part="flame" kind="sway" amount="0.3"/>
  </look>
</object>
