"""Floor pads that send a traveller somewhere else."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, polar, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, TINT, TINT_GLOW, WHITE, gradient, radial, rgb
from modelling.shape import FLAT, SMOOTH
from modelling.solids import lathe, sheet, tube
from models.palette import INK, LUSTROUS, STEEL_LIGHT, TINT_DEEP, WARNING

PADDING = rgb(0x1F7BF2)
CANVAS = rgb(0x1E2140)
CANVAS_LIGHT = rgb(0x596099)

WELL_HEIGHT = 0.015
MAT_HEIGHT = 0.11
FRAME_SIDES = 12


def teleporter() -> Model:
    """Hexagonal and hollow, where the exit and the round button are round and filled."""
    ring = lathe([(0.5, 0), (0.48, 0.055), (0.4, 0.055), (0.385, WELL_HEIGHT)], 6, FLAT)
    base = ring.painted(gradient(TINT_DEEP, WHITE, 0.01, 0.055), TINT)
    base += sheet(circle(0.39, 6), WELL_HEIGHT).painted(INK)
    emitter = lathe([(0.065, 0.03), (0, 0.2)], 4, FLAT).painted(gradient(STEEL_LIGHT, WHITE, 0, 0.2), GLOW)
    base += emitter.moved(y=0.44).around(6)
    comet = sheet([*arc(0.295, 0, 95, 5), polar(0.25, 112), *arc(0.205, 95, 55, 2)], WELL_HEIGHT + 0.01)
    mote = lathe([(0, -0.055), (0.035, 0), (0, 0.055)], 3, FLAT).moved(0.33, 0, 0.3)
    swirl = (comet + mote).painted(WHITE, TINT_GLOW).around(3)
    return [Part("base", base.turned(z=30)), Part("swirl", swirl),
            Part("symbol", pivot=(0, 0, WELL_HEIGHT + 0.014))]


def trampoline() -> Model:
    frame = lathe([(0.495, 0.07), (0.47, 0.14), (0.41, MAT_HEIGHT)], FRAME_SIDES, SMOOTH)
    leg = tube([(0.58, 0, 0), (0.45, 0, 0.11)], 0.04, 3).painted(STEEL_LIGHT, GLOSSY)
    spring = sheet(rectangle(0.12, 0.04), MAT_HEIGHT - 0.004).moved(x=0.365).painted(WHITE, GLOSSY)
    base = frame.painted(PADDING, GLOSSY) + leg.turned(z=45).around(4) + spring.around(FRAME_SIDES)
    # The floor shows between the springs, and the mat sags.
    mat = lathe([(0.325, MAT_HEIGHT), (0, MAT_HEIGHT - 0.015)], FRAME_SIDES)
    mat = mat.painted(radial(CANVAS_LIGHT, CANVAS, 0.33), GLOSSY)
    mat += sheet(rosette([0.2, 0.09], 5), MAT_HEIGHT).painted(WARNING, LUSTROUS)
    return [Part("base", base), Part("mat", mat)]
