"""The gate that triggers work: one stout barred bollard, unlike the railings of the other gates."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, WHITE, gradient, shade
from modelling.shape import FLAT, Shape, join, mesh
from modelling.solids import sheet, terrace
from models.details import relief
from models.locks import lock_plate
from models.palette import INK, PAINTWORK, STEEL, STEEL_DARK, TINT_DEEP, TINT_SHADE

# An open gate shows only its boss, so that it is mostly bare steel and plainly floor.
HEIGHT = 0.58
BOSS_HEIGHT = 0.04
SHOULDER = 0.48
BED_HEIGHT = 0.014
REACH = 0.475
# The sides lean in, to show more of themselves to the camera.
TAPER = 0.24
SLOT_WIDTH = 0.085


def gate() -> Model:
    lock_pivot = (0, -0.43, 0.25)
    lock = lock_plate().scaled(0.4, 0.47, 0.5).turned(x=68).moved(*lock_pivot)
    return [Part("frame", _bed()), Part("bars", _bollard()), Part("lock", lock, lock_pivot, "bars"),
            Part("symbol", pivot=(0, 0, HEIGHT), parent="bars")]


def _bed() -> Shape:
    bed = relief(rectangle(0.99, 0.99), BED_HEIGHT, 0.01).painted(STEEL_DARK, GLOSSY)
    seam = sheet(rectangle(0.88, 0.88, chamfer=0.1), BED_HEIGHT + 0.003).painted(TINT_SHADE, PAINTWORK)
    return bed + seam + sheet(rectangle(0.76, 0.76, chamfer=0.07), BED_HEIGHT + 0.006).painted(STEEL, GLOSSY)


def _bollard() -> Shape:
    top = HEIGHT - BOSS_HEIGHT
    steps = [(0, 0), (TAPER * SHOULDER, SHOULDER), (TAPER * SHOULDER + 0.05, top)]
    body = terrace(rectangle(2 * REACH, 2 * REACH, chamfer=0.13), steps, FLAT)
    body = body.painted(gradient(TINT_DEEP, WHITE, -0.1, SHOULDER), PAINTWORK)
    boss = relief(circle(0.23, 12), BOSS_HEIGHT, 0.015).moved(z=top).painted(shade(WHITE, 0.45), PAINTWORK)
    slots = join(_slot(x) for x in (-0.255, -0.085, 0.085, 0.255))
    return body + boss + slots.around(4)


def _slot(x: float) -> Shape:
    """The gap between two bars, on the south side."""
    corners = [(-1, 0.05), (1, 0.05), (1, SHOULDER - 0.07), (-1, SHOULDER - 0.07)]
    slot = [(x + side * SLOT_WIDTH / 2, TAPER * z - REACH - 0.004, z) for side, z in corners]
    return mesh([slot]).painted(INK)
