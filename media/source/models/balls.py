"""The boxes that roll. Their shading has no direction, since any side may come up."""

from random import Random

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import polar
from modelling.paint import GLOSSY, WHITE, Colour, Material, mix, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import geodesic, lathe, sphere
from models.palette import CREAM

RADIUS = 0.38
CENTRE = (0, 0, RADIUS)
# Dark and warm, since the stone floors are pale and grey.
IRONSTONE = rgb(0x8A4E38)
IRONSTONE_LIGHT = rgb(0xD08F5E)
IRONSTONE_DARK = rgb(0x42262A)
TINT_POLISHED = Material("tint_polished", roughness=0.1, glow=0.15)


def boulder() -> Model:
    return [Part("body", _rock(RADIUS, 2, 30, 0.85).moved(*CENTRE), CENTRE)]


def rubble() -> Model:
    return [Part("body", _rock(0.14, 0, 6, 0.55).scaled(1.15, 0.9, 0.8))]


def link_sphere() -> Model:
    ball = sphere(RADIUS - 0.006, 16, 10).painted(WHITE, TINT_POLISHED)
    band = lathe([polar(RADIUS + 0.004, latitude) for latitude in (-7, 7)], 20, SMOOTH).painted(CREAM, GLOSSY)
    # Slanted, so that at rest the bands leave the symbol a plain background.
    bands = band.turned(y=35) + band.resized(1.006).turned(y=-35)
    return [Part("body", (ball + bands).moved(*CENTRE), CENTRE),
            Part("symbol", pivot=(0, 0, 2 * RADIUS + 0.01))]


def _rock(radius: float, subdivisions: int, cuts: int, deepest: float) -> Shape:
    """A ball with slices cut off it. `deepest` is the least share of the radius that a cut leaves."""
    random = Random(7)
    planes = [(Vector([random.gauss(0, 1) for _ in range(3)]).normalized(),
               radius * random.uniform(deepest, deepest + 0.08)) for _ in range(cuts)]

    def chisel(point: Vector) -> Vector:
        for normal, distance in planes:
            point = point - normal * max(point.dot(normal) - distance, 0)
        return point

    def colour_facing(facing: Vector) -> Colour:
        nearest = max(range(cuts), key=lambda index: planes[index][0].dot(facing))
        return mix(IRONSTONE, IRONSTONE_LIGHT if nearest % 2 else IRONSTONE_DARK, nearest / cuts * 0.8)

    rock = geodesic(radius, subdivisions).warped(chisel, crease=16)
    return join(Shape((face,)).painted(colour_facing(face.normal)) for face in rock.faces)
