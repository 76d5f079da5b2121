"""The gate that triggers work: a stand of steel bollards, unlike the railings of the other gates."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, WHITE, gradient
from modelling.shape import FLAT, Shape
from modelling.solids import extrude, lathe, sheet, terrace
from models.locks import padlock
from models.palette import INK, IRON, PAINTWORK, STEEL, STEEL_DARK, STEEL_LIGHT, TINT_SHADE

# An open gate shows only its top 0.03, as studs in the bed.
HEIGHT = 0.66
COLLAR_HEIGHT = 0.47
BED_HEIGHT = 0.014
REACH = 0.31
RADIUS = 0.135
HUB_RADIUS = 0.18
SIDES = 8


def gate() -> Model:
    bed = terrace(rectangle(0.98, 0.98, chamfer=0.06), [(0, 0), (0.015, BED_HEIGHT)], FLAT)
    socket = sheet(circle(RADIUS + 0.03, SIDES), BED_HEIGHT + 0.003).moved(REACH, REACH)
    frame = bed.painted(STEEL_DARK, GLOSSY) + socket.around(4).painted(INK)
    bars = (_bollard().moved(REACH, REACH) + _beam()).around(4) + _hub()
    # Off centre, to leave the symbol in view.
    lock_pivot = (0.24, -0.34, HEIGHT)
    return [Part("frame", frame), Part("bars", bars),
            Part("lock", padlock().resized(0.9).turned(z=-25).moved(*lock_pivot), lock_pivot, "bars"),
            Part("symbol", pivot=(0, 0, HEIGHT), parent="bars")]


def _bollard() -> Shape:
    shaft = lathe([(RADIUS, 0), (RADIUS, COLLAR_HEIGHT)], SIDES)
    head = lathe([(RADIUS, COLLAR_HEIGHT), (RADIUS, HEIGHT - 0.04), (RADIUS - 0.04, HEIGHT)], SIDES)
    head += sheet(circle(RADIUS - 0.04, SIDES), HEIGHT)
    return (shaft.painted(gradient(STEEL, WHITE, 0, COLLAR_HEIGHT), GLOSSY) +
            head.painted(gradient(TINT_SHADE, WHITE, COLLAR_HEIGHT, HEIGHT), PAINTWORK))


def _hub() -> Shape:
    profile = [(HUB_RADIUS, 0), (HUB_RADIUS + 0.02, HEIGHT - 0.03), (HUB_RADIUS - 0.01, HEIGHT)]
    post = lathe(profile, SIDES).painted(gradient(INK, STEEL, 0.1, HEIGHT), GLOSSY)
    return post + sheet(circle(HUB_RADIUS - 0.01, SIDES), HEIGHT).painted(WHITE, PAINTWORK)


def _beam() -> Shape:
    """Reaches the cell's edges, so that neighbouring gates join up."""
    beam = extrude(rectangle(1, 0.1), 0.16, bevel=0.02).painted(gradient(IRON, STEEL_LIGHT, 0, 0.2), GLOSSY)
    return beam.moved(0, REACH, 0.24)
