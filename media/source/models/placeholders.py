"""What is shown where a modder's model is missing, or is not yet chosen."""

from math import atan2, cos, pi, sin

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import Outline, arc, circle, inset, rectangle, ribbon
from modelling.paint import GLOSSY, Colour, gradient, mix, rgb
from modelling.shape import SMOOTH, Point, Shape
from modelling.solids import extrude, loft, sphere, tube
from models.details import relief
from models.palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, INK, LUSTROUS, WOOD_DARK
from models.scenery.forms import squared, upright
from models.tokens import PLUM

LINEN = rgb(0xFAF7FF)
LINEN_SHADE = rgb(0x8F86C9)
MAGENTA = rgb(0xF01E8C)
PINK = rgb(0xFF62B8)
BRONZE_GREEN = rgb(0x0A8F9C)
VERDIGRIS = rgb(0x3DE8CF)

PLEATS = 12
# Half its width, its height and the depth of its pleats, from the hem up.
SHEET_PROFILE = [(0.41, 0.035, 0.04), (0.36, 0.17, 0.03), (0.335, 0.36, 0.006), (0.29, 0.41, 0), (0, 0.42, 0)]
PLINTH_HEIGHT = 0.36


def stand_in() -> Model:
    """A parcel under a dust sheet. Its question mark leans back to face the camera."""
    parcel = extrude(rectangle(0.66, 0.66, chamfer=0.08), 0.09).painted(WOOD_DARK)
    mark = _question_mark().turned(z=-6).turned(x=30).moved(0, -0.27, 0.45)
    return [Part("body", parcel + _dust_sheet() + mark)]


def plinth() -> Model:
    foot = squared([(0.33, 0), (0.33, 0.06), (0.29, 0.09)]).painted(PLUM, GLOSSY)
    shaft = squared([(0.23, 0.09), (0.22, 0.28)]).painted(CREAM)
    cap = squared([(0.27, 0.28), (0.27, PLINTH_HEIGHT - 0.025), (0.245, PLINTH_HEIGHT)]).painted(LINEN)
    label = upright(relief(rectangle(0.24, 0.08), 0.014, 0.008), 0.227, 0.15).painted(GOLD, LUSTROUS)
    mount = extrude(circle(0.13, 10), 0.04, bevel=0.015).moved(0, -0.07, PLINTH_HEIGHT).painted(PLUM, GLOSSY)
    sculpture = _sculpture().turned(x=-28).moved(0, -0.07, PLINTH_HEIGHT + 0.02)
    return [Part("body", foot + shaft + cap + label + mount + sculpture)]


def _dust_sheet() -> Shape:
    cloth = loft([_pleated_ring(*ring) for ring in SHEET_PROFILE], SMOOTH)

    def shaded(point: Vector) -> Colour:
        hollow = 0.5 - 0.5 * cos(PLEATS * atan2(point.y, point.x))
        return mix(LINEN, LINEN_SHADE, (0.15 + 0.85 * hollow) * (0.4 - point.z) / 0.25)

    return cloth.painted(shaded)


def _pleated_ring(half_width: float, height: float, pleat: float) -> list[Point]:
    """A rounded square, whose pleats hang lower where they stand out."""
    ring: list[Point] = []
    for index in range(4 * PLEATS):
        angle = 2 * pi * index / (4 * PLEATS)
        swell = pleat * cos(PLEATS * angle)
        radius = (half_width + swell) / (cos(angle) ** 6 + sin(angle) ** 6) ** (1 / 6)
        ring.append((radius * cos(angle), radius * sin(angle), height - 0.7 * swell))
    return ring


def _question_mark() -> Shape:
    """Lies face up, with its foot at the origin."""
    hook = ribbon([*arc(0.15, 180, -55, 8, centre=(0, 0.48)), (0.005, 0.3), (0, 0.215)], 0.125)
    return _bordered(hook) + _bordered(circle(0.075, 8)).moved(y=0.075)


def _bordered(outline: Outline) -> Shape:
    border = extrude(inset(outline, -0.028), 0.04, bottom=True).moved(z=-0.04).painted(INK)
    return border + relief(outline, 0.025, 0.016).painted(gradient(MAGENTA, PINK, 0, 0.7, axis=1), LUSTROUS)


def _sculpture() -> Shape:
    """A crescent that curls round a ball."""
    steps = 14
    path = [(x, 0, z) for x, z in arc(0.19, 110, 415, steps, centre=(0, 0.26))]
    radii = [0.088 * sin(pi * step / steps) ** 0.8 for step in range(steps)] + [0]
    crescent = tube(path, radii, sides=7).painted(gradient(BRONZE_GREEN, VERDIGRIS, 0, 0.4), GLOSSY)
    ball = sphere(0.095, 10, 6).painted(gradient(GOLD_DARK, GOLD_LIGHT, -0.1, 0.08), LUSTROUS)
    return crescent + ball.moved(0.01, 0, 0.265)
