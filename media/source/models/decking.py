"""What lifts and vanishing platforms are made of."""

from dataclasses import dataclass
from typing import Callable

from modelling.outlines import rectangle
from modelling.paint import GLOSSY, GLOW, MATTE, WHITE, Colour, Material, gradient, mix
from modelling.shape import Shape, join
from modelling.solids import sheet
from models.details import spot
from models.palette import (ICE, ICE_DARK, ICE_LIGHT, IRON, LUSTROUS, STEEL, STEEL_DARK, STEEL_LIGHT, STONE,
                            STONE_DARK, STONE_LIGHT, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT)

JOINT = 0.025


@dataclass(frozen=True)
class Decking:
    # Lies flat on Z = 0 and is one unit square. The dark colour shows through its joints.
    pattern: Callable[[], Shape]
    dark: Colour
    side: Colour
    material: Material


def _plating() -> Shape:
    plate = sheet(rectangle(1 - JOINT, 1 - JOINT)).painted(gradient(STEEL, STEEL_LIGHT, -0.6, 0.8, 1), GLOSSY)
    bolt = spot(0.085, 0.085, 6).moved(0.38, 0.38, 0.002).painted(STEEL_DARK, GLOSSY)
    return plate + bolt.around(4)


def _planking() -> Shape:
    plank = sheet(rectangle(1 - JOINT, 0.25 - JOINT))
    nails = spot(0.05, 0.05, 4).moved(0.42, 0, 0.002).mirrored().painted(WOOD_GRAIN)
    return join((plank.painted(gradient(mix(WOOD, WOOD_LIGHT, pallor), WOOD, -0.5, 0.9, axis=0)) + nails)
                .moved(y=0.25 * row - 0.375) for row, pallor in enumerate((0.3, 1, 0.1, 0.7)))


def _paving() -> Shape:
    # The centre, width and pallor of each stone, in three courses.
    courses = [[(-0.2, 0.6, 0.8), (0.3, 0.4, 0.4)], [(-0.32, 0.36, 0.3), (0.18, 0.64, 1)],
               [(-0.24, 0.52, 0.6), (0.26, 0.48, 0.2)]]
    return join(sheet(rectangle(width - JOINT, 1 / 3 - JOINT, chamfer=0.03)).moved(x, (row - 1) / 3)
                .painted(mix(STONE, STONE_LIGHT, pallor))
                for row, course in enumerate(courses) for x, width, pallor in course)


def _glazing() -> Shape:
    """Pieces are opaque, so a bright rim and two glints stand for clear glass."""
    rim = sheet(rectangle(1, 1)).painted(ICE_LIGHT, LUSTROUS)
    sky = gradient(mix(ICE_DARK, ICE, 0.6), ICE, -0.4, 0.3, axis=1)
    pane = sheet(rectangle(0.92, 0.92), 0.001).painted(sky, LUSTROUS)
    glints = sheet([(-0.46, -0.1), (0.1, 0.46), (-0.1, 0.46), (-0.46, 0.1)], 0.002)
    glints += sheet([(-0.46, -0.25), (0.25, 0.46), (0.19, 0.46), (-0.46, -0.19)], 0.002)
    return rim + pane + glints.painted(mix(ICE, WHITE, 0.6), GLOW)


DECKINGS = {
    "metal": Decking(_plating, IRON, STEEL_DARK, GLOSSY),
    "wood": Decking(_planking, WOOD_GRAIN, WOOD_DARK, MATTE),
    "stone": Decking(_paving, STONE_DARK, STONE, MATTE),
    "glass": Decking(_glazing, ICE_DARK, ICE, LUSTROUS),
}
