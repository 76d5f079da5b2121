"""The boxes that turn and split shots, and the glass that they break into."""

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, GLOW, WHITE, Material, gradient, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import box, extrude, lathe, sheet, tube
from models.boxes import HEIGHT
from models.palette import GOLD, GOLD_DARK, GOLD_LIGHT, ICE, ICE_DARK, ICE_LIGHT, INK, IRON, STEEL_DARK

SPECTRUM = [rgb(code) for code in (0xA36BFF, 0x5C8CFF, 0x2FD9F5, 0x5BEB7A, 0xFFDD3D, 0xFF6BA8)]
GLASS = Material("glass", roughness=0.1, glow=0.65)

BASE_HEIGHT = 0.1
GIRDLE_RADIUS, GIRDLE_HEIGHT = 0.36, 0.36
TIP_HEIGHT = 0.8
# Across one facet of the crown: (share of its width, share of its height).
FRACTURES = [[(0.3, 0), (0.65, 0.22), (0.25, 0.45), (0.7, 0.68), (0.5, 0.95)], [(0.65, 0.22), (1, 0.3)]]


def reflector() -> Model:
    mirror = _mirror()
    return [Part("body", _base()), Part("forward", mirror.turned(z=45)), Part("back", mirror.turned(z=-45))]


def prism() -> Model:
    profile = [(0.2, BASE_HEIGHT), (GIRDLE_RADIUS, GIRDLE_HEIGHT), (0, TIP_HEIGHT)]
    facets = lathe(profile, len(SPECTRUM), FLAT).faces
    crystal = join(Shape((facet,)).painted(gradient(colour, WHITE, GIRDLE_HEIGHT, TIP_HEIGHT + 0.1), GLASS)
                   for facet, colour in zip(facets, SPECTRUM * 2))
    ridge = tube([(0, GIRDLE_RADIUS, GIRDLE_HEIGHT), (0, 0, TIP_HEIGHT)], 0.01, 3).painted(WHITE, GLOW)
    claw = tube([(0, 0.27, 0.08), (0, 0.37, 0.24), (0, 0.375, 0.4)], [0.055, 0.045, 0], 4)
    setting = (ridge + claw.painted(GOLD, GLOSSY)).around(len(SPECTRUM))
    return [Part("body", _base() + (crystal + setting).turned(z=30)), Part("cracks", _cracks().turned(z=30))]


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
    left, right = (Vector((x, y, GIRDLE_HEIGHT)) for x, y in circle(GIRDLE_RADIUS, len(SPECTRUM))[:2])
    tip = Vector((0, 0, TIP_HEIGHT))
    lines = join(tube([left.lerp(right, across).lerp(tip, up) for across, up in fracture], 0.02, 3)
                 for fracture in FRACTURES)
    return join(lines.turned(z=angle) for angle in (60, 120, 240, 300)).painted(INK)
