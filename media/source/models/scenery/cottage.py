"""A thatched, half-timbered cottage."""

from modelling.model import Model, Part
from modelling.outlines import arc, rectangle
from modelling.paint import gradient, rgb
from modelling.shape import SMOOTH, Point, Shape
from modelling.solids import at_height, extrude, loft, sheet, tube
from models.scenery.colours import GRANITE, GRANITE_SHADE, IVORY, TERRACOTTA, TIMBER, VERDIGRIS
from models.scenery.forms import bush, mottled, squared, upright
from models.scenery.joinery import arched, door, doorstep, window, yard

STRAW = rgb(0xE2C075)
STRAW_SHADE = rgb(0xAE8444)
WIDTH, DEPTH, EAVES = 2.4, 2.0, 1.05
# The half width, half depth and height of the foot of each layer of thatch, and last of the ridge.
LAYERS = [(1.36, 1.14, 1.02), (1.16, 0.8, 1.38), (0.98, 0.46, 1.68), (0.8, 0.06, 1.95)]


def cottage() -> Model:
    walls = extrude(rectangle(WIDTH, DEPTH), EAVES).painted(IVORY)
    walls += extrude(rectangle(WIDTH + 0.08, DEPTH + 0.08), 0.2, 0.03).painted(GRANITE)
    long_side = _framing(WIDTH, DEPTH / 2) + upright(_casement(), DEPTH / 2, 0.56, x=0.74).mirrored()
    short_side = _framing(DEPTH, WIDTH / 2) + upright(_casement(), WIDTH / 2, 0.56)
    brace = sheet([(0.42, 0.2), (0.52, 0.2), (0.96, 0.86), (0.86, 0.86)], 0.008).painted(TIMBER)
    short_side += upright(brace.mirrored(), WIDTH / 2, 0)
    walls += (long_side + _dormer()).around(2) + short_side.turned(z=90).around(2)
    walls += upright(door(0.54, 0.76, VERDIGRIS, TIMBER), DEPTH / 2, 0.06) + doorstep(1.18, GRANITE)
    walls += upright(_casement(), DEPTH / 2, 0.56).turned(z=180)

    chimney = squared([(0.17, 1.4), (0.15, 1.96), (0.19, 1.98), (0.19, 2.08), (0.11, 2.08), (0.11, 2.03)])
    chimney = chimney.painted(TERRACOTTA) + sheet(rectangle(0.22, 0.22), 2.04).painted(GRANITE_SHADE)
    hedge = (bush(0.21).moved(1.16, -1.19) + bush(0.15).moved(0.86, -1.23)).mirrored()
    hedge += bush(0.2).moved(1.1, 1.2).mirrored()
    return [Part("body", yard() + walls + _thatch() + chimney.moved(0.72, 0.25) + hedge)]


def _framing(length: float, distance: float) -> Shape:
    post = sheet(rectangle(0.09, EAVES), 0.012)
    posts = (post.moved(x=length / 2 - 0.035) + post.moved(x=0.38)).mirrored()
    rail = sheet(rectangle(length, 0.08), 0.016)
    beams = posts.moved(y=EAVES / 2) + rail.moved(y=0.24) + rail.moved(y=0.88)
    return upright(beams.painted(TIMBER), distance, 0)


def _casement() -> Shape:
    return window(rectangle(0.42, 0.4))


def _thatch() -> Shape:
    roof = Shape()
    for (x, y, z), (top_x, top_y, top_z) in zip(LAYERS, LAYERS[1:]):
        rings = [_course(x - 0.02, y - 0.02, z - 0.07, 0.03), _course(x, y, z + 0.03, 0.015),
                 _course(top_x - 0.07, max(top_y - 0.07, 0.02), top_z, 0)]
        roof += loft(rings, SMOOTH).painted(gradient(STRAW, STRAW_SHADE, z + 0.1, top_z + 0.2))
    ridge = tube([(-0.84, 0, 1.9), (-0.7, 0, 1.95), (0.7, 0, 1.95), (0.84, 0, 1.9)], 0.1, capped=True)
    return mottled(roof, 0.16) + ridge.painted(STRAW_SHADE)


def _course(x: float, y: float, z: float, wave: float) -> list[Point]:
    """A rectangle with blunt corners, cut into bundles of straw."""
    half = [(x, y * share) for share in (-0.75, 0, 0.75)]
    half += [(x * share, y) for share in (0.88, 0.53, 0.18, -0.18, -0.53, -0.88)]
    ring = at_height([*half, *((-across, -along) for across, along in half)], z)
    return [(point[0], point[1], z + wave * (-1) ** index) for index, point in enumerate(ring)]


def _dormer() -> Shape:
    gable = sheet(arc(0.33, 0, 180, 4)).painted(IVORY) + window(arched(0.3, 0.28)).moved(y=0.15)
    rings = [at_height(arc(radius, 0, 180, 5), z) for radius, z in [(0.36, -0.55), (0.43, 0), (0.31, 0.04)]]
    hood = loft(rings, SMOOTH).without(lambda face: face.centre.y < 0.01)
    return upright(gable + hood.painted(STRAW), 0.98, 1.22)
