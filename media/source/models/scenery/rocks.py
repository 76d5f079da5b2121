"""Natural stone. It is angular and comes in groups, so that none of it looks like a boulder to push."""

from modelling.model import Model, Part
from modelling.outlines import polar
from modelling.paint import gradient, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import lathe, loft
from models.scenery.forms import mottled, mound, placed

ROCK_SHADE, ROCK = rgb(0x58545A), rgb(0xA39C94)
DRIPSTONE_SHADE, DRIPSTONE = rgb(0x4A4050), rgb(0xAD9C98)
# Shares of a crag's radius, which keep its outline uneven.
CORNERS = (1.0, 0.8, 1.05, 0.85, 0.95)


def rocks() -> Model:
    # Bearing, distance, radius and height.
    crags = [(115, 0.13, 0.35, 0.48), (350, 0.25, 0.24, 0.3), (225, 0.27, 0.22, 0.22),
             (290, 0.34, 0.12, 0.11)]
    heap = join(placed(_crag(radius, height).turned(z=angle * 2), distance, angle)
                for angle, distance, radius, height in crags)
    return [Part("body", mottled(heap, 0.2))]


def stalagmites() -> Model:
    spires = [(110, 0.1, 0.24, 0.76), (350, 0.25, 0.18, 0.52), (205, 0.26, 0.17, 0.44),
              (280, 0.27, 0.13, 0.28)]
    group = join(placed(_spire(radius, height).turned(z=angle), distance, angle)
                 for angle, distance, radius, height in spires)
    return [Part("body", mound(0.45, 0.08, DRIPSTONE_SHADE, DRIPSTONE_SHADE, sides=7) + mottled(group, 0.2))]


def _crag(radius: float, height: float) -> Shape:
    rings = []
    for width, rise in [(1, 0), (0.92, 0.6), (0.55, 1)]:
        outline = [polar(radius * width * share, 72 * index) for index, share in enumerate(CORNERS)]
        rings.append([(x, y, rise * (height + 0.3 * x)) for x, y in outline])
    return loft(rings, FLAT, top=True).painted(gradient(ROCK_SHADE, ROCK, 0, height))


def _spire(radius: float, height: float) -> Shape:
    profile = [(radius, 0), (radius * 0.62, height * 0.35), (radius * 0.45, height * 0.7), (0, height)]
    return lathe(profile, 5, FLAT).painted(gradient(DRIPSTONE_SHADE, DRIPSTONE, 0, height))
