"""The boxes that turn and split shots, and the glass that they break into."""

from itertools import cycle

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, GLOW, WHITE, Material, gradient, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import box, extrude, lathe, sheet, tube
from models.boxes import HEIGHT
from models.palette import GOLD_DARK, GOLD_LIGHT, ICE, ICE_DARK, ICE_LIGHT, INK, IRON, STEEL_DARK

VIOLET = rgb(0xA36BFF)
AZURE = rgb(0x2CC6FF)
SPECTRUM = [rgb(code) for code in (0x3D7BFF, 0xFF4D8D, 0xFFD426, 0x3FE06A)]
GLASS = Material("glass", roughness=0.1, glow=0.65)

BASE_HEIGHT = 0.1
CRYSTAL_SIDES = 6
FOOT_RADIUS = 0.17
SHOULDER_RADIUS, SHOULDER_HEIGHT = 0.27, 0.54
TIP_HEIGHT = 0.86
# Up one side of the crystal: (share of its width, 0 at the foot to 1 at the shoulder and 2 at the tip).
FRACTURE = [(0.7, 0.15), (0.25, 0.45), (0.75, 0.72), (0.3, 1), (0.8, 1.3), (0.3, 1.6), (0.5, 1.95)]


def reflector() -> Model:
    mirror = _mirror()
    return [Part("body", _base()), Part("forward", mirror.turned(z=45)), Part("back", mirror.turned(z=-45))]


def prism() -> Model:
    """A tall crystal, ringed by small ones in the colours that it splits light into."""
    profile = [(FOOT_RADIUS, BASE_HEIGHT), (SHOULDER_RADIUS, SHOULDER_HEIGHT), (0, TIP_HEIGHT)]
    crystal = lathe(profile, CRYSTAL_SIDES, FLAT)
    body = join(Shape((facet,)).painted(gradient(colour, WHITE, SHOULDER_HEIGHT - 0.04, 1.1), GLASS)
                for facet, colour in zip(crystal.faces, cycle((VIOLET, ICE_LIGHT, AZURE))))
    for index, colour in enumerate(SPECTRUM):
        sprout = crystal.painted(gradient(colour, WHITE, SHOULDER_HEIGHT, 1.3), GLASS)
        sprout = sprout.scaled(0.36, 0.36, 0.46)
        body += sprout.turned(y=28).moved(0.19, 0, 0.04).turned(z=360 * (index + 0.5) / len(SPECTRUM))
    return [Part("body", _base() + body), Part("cracks", _cracks())]


def shard() -> Model:
    splinter = lathe([(0, -0.1), (0.075, -0.03), (0, 0.2)], 4, FLAT).scaled(y=0.45)
    return [Part("body", splinter.painted(gradient(ICE, WHITE, -0.08, 0.18), GLASS).turned(x=90))]


def _base() -> Shape:
    base = extrude(rectangle(0.8, 0.8, chamfer=0.12), BASE_HEIGHT, bevel=0.03).painted(STEEL_DARK, GLOSSY)
    return base + sheet(circle(0.33, 16), BASE_HEIGHT + 0.004).painted(IRON)


def _mirror() -> Shape:
    """Stands along X."""
    length, height = 0.88, HEIGHT - BASE_HEIGHT - 0.04
    glass = sheet(rectangle(length, height)).painted(gradient(ICE_DARK, ICE_LIGHT, -0.5, 0.25, axis=1), GLASS)
    for x, width in [(-0.25, 0.15), (-0.03, 0.05)]:
        glint = [(x, -0.24), (x + width, -0.24), (x + width + 0.26, 0.24), (x + 0.26, 0.24)]
        glass += sheet(glint, 0.004).painted(WHITE, GLOW)
    rail = box(length, 0.075, 0.05)
    post = box(0.08, 0.1, height + 0.07, bevel=0.02).moved(x=length / 2).mirrored()
    frame = rail.moved(z=height / 2) + rail.moved(z=-height / 2) + post
    frame = frame.without_underside().painted(gradient(GOLD_DARK, GOLD_LIGHT, -0.3, 0.6), GLOSSY)
    return (glass.turned(x=90).moved(y=-0.025).around(2) + frame).moved(z=BASE_HEIGHT + height / 2 + 0.01)


def _cracks() -> Shape:
    def on_side(across: float, up: float) -> Vector:
        left, right = map(Vector, circle(1, CRYSTAL_SIDES)[:2])
        outward = left.lerp(right, across)
        shoulder = Vector((*outward * SHOULDER_RADIUS, SHOULDER_HEIGHT))
        end = (*outward * FOOT_RADIUS, BASE_HEIGHT) if up < 1 else (0, 0, TIP_HEIGHT)
        return shoulder.lerp(Vector(end), abs(up - 1))

    line = tube([on_side(*point) for point in FRACTURE], 0.02, 3).painted(INK)
    return join(line.turned(z=angle) for angle in (0, 120, 180, 300))
