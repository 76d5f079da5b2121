"""The machine that makes boxes. The game shows a small copy of its product on the pad."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, gradient, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import extrude, lathe, sheet, terrace
from models.details import rivet
from models.palette import (DANGER, EMBER, GOLD, GOLD_DARK, INK, IRON, LUSTROUS, STEEL, STEEL_DARK,
                            STEEL_LIGHT, WARNING)

CASING = rgb(0x2BB8B0)
CASING_DARK = rgb(0x137486)
FURNACE = rgb(0x7A2412)

WIDTH = 0.96
# The sides are set back, to leave room for the hatches.
WALL_DISTANCE = 0.44
ROOF_HEIGHT = 0.54
PAD_HEIGHT = 0.62
PAD_RADIUS = 0.3


def factory() -> Model:
    hatches = _hatch().turned(x=90).moved(0, -WALL_DISTANCE, 0.25).around(4)
    bolt = rivet(0.045, STEEL_LIGHT).moved(0.355, 0.355, ROOF_HEIGHT)
    bolts = join(bolt.turned(z=angle) for angle in (90, 180, 270))
    body = _casing() + hatches + bolts + _pad() + _chimney().moved(0.365, 0.365, ROOF_HEIGHT)
    return [Part("body", body), Part("cog", _cog(), (0, 0, ROOF_HEIGHT))]


def _casing() -> Shape:
    outline = rectangle(WIDTH, WIDTH, chamfer=0.07)
    setback = WIDTH / 2 - WALL_DISTANCE
    plinth = terrace(outline, [(0, 0), (0, 0.06), (setback, 0.08)], FLAT, top=False).painted(IRON, GLOSSY)
    walls = terrace(outline, [(setback, 0.08), (setback, 0.49), (setback + 0.035, ROOF_HEIGHT)], FLAT)
    return plinth + walls.painted(gradient(CASING_DARK, CASING, 0, 0.45), GLOSSY)


def _hatch() -> Shape:
    """Faces up, with its striped lintel to the north."""
    frame = terrace(rectangle(0.62, 0.36), [(0, 0), (0.01, 0.04), (0.04, 0.04), (0.05, 0)], FLAT, top=False)
    mouth = sheet(rectangle(0.54, 0.28), 0.004).painted(gradient(FURNACE, INK, -0.16, 0, axis=1), GLOW)
    lintel = extrude(rectangle(0.66, 0.1), 0.034).moved(z=0.006).painted(WARNING, LUSTROUS)
    stripe = sheet([(-0.06, -0.05), (0.01, -0.05), (0.06, 0.05), (-0.01, 0.05)], 0.043).painted(INK)
    lintel += join(stripe.moved(x=0.16 * index - 0.24) for index in range(4))
    return frame.scaled(z=0.9).painted(STEEL, GLOSSY) + mouth + lintel.moved(y=0.18)


def _pad() -> Shape:
    rim = lathe([(PAD_RADIUS + 0.015, 0.58), (PAD_RADIUS, PAD_HEIGHT), (PAD_RADIUS - 0.03, PAD_HEIGHT)], 16)
    return rim.painted(STEEL_LIGHT, GLOSSY) + sheet(circle(PAD_RADIUS - 0.03, 16), PAD_HEIGHT).painted(IRON)


def _chimney() -> Shape:
    stack = lathe([(0.075, -0.04), (0.065, 0.22)], 8).painted(gradient(IRON, STEEL_DARK, 0, 0.2), GLOSSY)
    cowl = lathe([(0.065, 0.2), (0.1, 0.25), (0.1, 0.32), (0.07, 0.32)], 8).painted(DANGER, GLOSSY)
    flue = lathe([(0.07, 0.32), (0, 0.26)], 8).painted(gradient(EMBER, INK, 0.24, 0.31), GLOW)
    return stack + cowl + flue


def _cog() -> Shape:
    wheel = extrude(rosette([0.43, 0.43, 0.345, 0.345], 10), 0.05).smoothed(FLAT).painted(GOLD_DARK, LUSTROUS)
    wheel = wheel.painted(GOLD, LUSTROUS, where=lambda face: face.normal.z > 0.9)
    return wheel.moved(z=ROOF_HEIGHT)
