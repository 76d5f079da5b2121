"""Floor pads that send a traveller somewhere else."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle
from modelling.paint import GLOSSY, GLOW, TINT, TINT_GLOW, WHITE, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import lathe, sheet, tube
from models.palette import CREAM, INK, IRON, STEEL_LIGHT, TINT_DEEP

PADDING = rgb(0x1F7BF2)
CANVAS = rgb(0xFF7A2B)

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
    comet = sheet([*arc(0.315, 0, 95, 5), (-0.03, 0.35), (-0.16, 0.21), (0, 0.16), *arc(0.2, 85, 60, 1),
                   (0.23, 0.14)], WELL_HEIGHT + 0.01)
    mote = lathe([(0, -0.055), (0.035, 0), (0, 0.055)], 3, FLAT).moved(0.33, 0, 0.3)
    swirl = (comet + mote).painted(WHITE, TINT_GLOW).around(3)
    return [Part("base", base.turned(z=30)), Part("swirl", swirl),
            Part("symbol", pivot=(0, 0, WELL_HEIGHT + 0.014))]


def trampoline() -> Model:
    frame = lathe([(0.495, 0.075), (0.46, 0.14), (0.39, MAT_HEIGHT)], FRAME_SIDES, SMOOTH)
    pads = join(Shape((face,)).painted(PADDING if index // 2 % 2 else CREAM, GLOSSY)
                for index, face in enumerate(frame.faces))
    leg = tube([(0.5, 0, 0), (0.44, 0, 0.1)], 0.04, 3).painted(IRON)
    spring = sheet([(0.27, -0.018), (0.41, -0.026), (0.41, 0.026), (0.27, 0.018)], MAT_HEIGHT - 0.004)
    base = pads + leg.turned(z=45).around(4) + spring.painted(STEEL_LIGHT, GLOSSY).around(FRAME_SIDES)
    base += sheet(circle(0.44, FRAME_SIDES), 0.006).painted(INK)
    mat = sheet(circle(0.295, FRAME_SIDES), MAT_HEIGHT).painted(CANVAS)
    mat += sheet(circle(0.2, FRAME_SIDES), MAT_HEIGHT + 0.004).painted(CREAM)
    mat += sheet(circle(0.11, FRAME_SIDES), MAT_HEIGHT + 0.008).painted(CANVAS)
    return [Part("base", base), Part("mat", mat)]
