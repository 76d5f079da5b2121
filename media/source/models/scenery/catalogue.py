"""Every model of scenery."""

from models.entry import Entry
from models.scenery import (adobe, carvings, cottage, fish, flowers, great_wick, mushrooms, pillars,
                            pyramids, rocks, shrubs, snowman, statues, street, timber, toadstool, tower,
                            trees)

# For the ornaments that a level has by the dozen.
FILLER_TRIANGLES = 180
ORNAMENT_TRIANGLES = 450
MONUMENT_TRIANGLES = 750
WICK_TRIANGLES = 900
HOUSE_TRIANGLES = 1100
FISH_TRIANGLES = 200

SCENERY: dict[str, Entry] = {
    "ornament_pillar": Entry(pillars.pillar, ORNAMENT_TRIANGLES, occlusion=0.5),
    "ornament_square_pillar": Entry(pillars.square_pillar, ORNAMENT_TRIANGLES, occlusion=0.5),
    "ornament_broken_pillar": Entry(pillars.broken_pillar, ORNAMENT_TRIANGLES, occlusion=0.5),
    "ornament_fountain": Entry(street.fountain, MONUMENT_TRIANGLES, occlusion=0.4),
    "ornament_large_pyramid": Entry(pyramids.large_pyramid, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_small_pyramid": Entry(pyramids.small_pyramid, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_large_box": Entry(street.large_box, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_streetlamp": Entry(street.streetlamp, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_oak": Entry(trees.oak, ORNAMENT_TRIANGLES, occlusion=0.6),
    "ornament_palm": Entry(trees.palm, ORNAMENT_TRIANGLES, occlusion=0.3),
    "ornament_pine": Entry(trees.pine, ORNAMENT_TRIANGLES, occlusion=0.5),
    "ornament_snowy_pine": Entry(trees.snowy_pine, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_small_mushrooms": Entry(mushrooms.small_mushrooms, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_large_mushroom": Entry(mushrooms.large_mushroom, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_flowers": Entry(flowers.flowers, FILLER_TRIANGLES, occlusion=0.3),
    "ornament_statue": Entry(statues.statue, MONUMENT_TRIANGLES, occlusion=0.5),
    "ornament_rainbow_statue": Entry(statues.rainbow_statue, MONUMENT_TRIANGLES, occlusion=0.3),
    "ornament_snowman": Entry(snowman.snowman, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_bush": Entry(shrubs.bush, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_heather": Entry(shrubs.heather, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_topiary": Entry(shrubs.topiary, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_fern": Entry(shrubs.fern, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_reeds": Entry(shrubs.reeds, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_cactus": Entry(shrubs.cactus, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_rocks": Entry(rocks.rocks, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_stalagmites": Entry(rocks.stalagmites, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_stump": Entry(timber.stump, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_dead_tree": Entry(timber.dead_tree, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_bamboo": Entry(timber.bamboo, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_gravestone": Entry(carvings.gravestone, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_jars": Entry(carvings.jars, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_stone_lantern": Entry(carvings.stone_lantern, FILLER_TRIANGLES, occlusion=0.4),
    "ornament_great_wick": Entry(great_wick.great_wick, WICK_TRIANGLES, occlusion=0.3),
    "ornament_burning_wick": Entry(great_wick.burning_wick, WICK_TRIANGLES, occlusion=0.3),
    "house_1": Entry(cottage.cottage, HOUSE_TRIANGLES, occlusion=0.4),
    "house_2": Entry(tower.tower, HOUSE_TRIANGLES, occlusion=0.4),
    "house_3": Entry(toadstool.toadstool, HOUSE_TRIANGLES, occlusion=0.4),
    "house_4": Entry(adobe.adobe, HOUSE_TRIANGLES, occlusion=0.4),
    "fish": Entry(fish.fish, FISH_TRIANGLES, occlusion=0),
}
