"""Every model of scenery."""

from models.entry import Entry
from models.scenery import (adobe, cottage, fish, flowers, mushrooms, pillars, pyramids, snowman, statues,
                            street, toadstool, tower, trees)

ORNAMENT_TRIANGLES = 450
MONUMENT_TRIANGLES = 750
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
    "ornament_small_mushrooms": Entry(mushrooms.small_mushrooms, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_large_mushroom": Entry(mushrooms.large_mushroom, ORNAMENT_TRIANGLES, occlusion=0.4),
    "ornament_flowers": Entry(flowers.flowers, ORNAMENT_TRIANGLES, occlusion=0.3),
    "ornament_statue": Entry(statues.statue, MONUMENT_TRIANGLES, occlusion=0.5),
    "ornament_rainbow_statue": Entry(statues.rainbow_statue, MONUMENT_TRIANGLES, occlusion=0.3),
    "ornament_snowman": Entry(snowman.snowman, ORNAMENT_TRIANGLES, occlusion=0.4),
    "house_1": Entry(cottage.cottage, HOUSE_TRIANGLES, occlusion=0.4),
    "house_2": Entry(tower.tower, HOUSE_TRIANGLES, occlusion=0.4),
    "house_3": Entry(toadstool.toadstool, HOUSE_TRIANGLES, occlusion=0.4),
    "house_4": Entry(adobe.adobe, HOUSE_TRIANGLES, occlusion=0.4),
    "fish": Entry(fish.fish, FISH_TRIANGLES, occlusion=0),
}
