"""A raised flower bed."""

from modelling.model import Model, Part
from modelling.outlines import polar
from modelling.paint import Colour, gradient, mix, rgb
from modelling.shape import FLAT, SMOOTH, Shape, mesh
from modelling.solids import dome, lathe
from models.details import rivet
from models.scenery.colours import BRASS, IVORY, LEAF, LEAF_LIGHT, LEAF_SHADE, TERRACOTTA, TIMBER
from models.scenery.forms import between, mottled

PETALS = (rgb(0xF08CAE), rgb(0xFBF3E4), rgb(0xB497EA), rgb(0xF6CD66))
SOIL_HEIGHT = 0.24


def flowers() -> Model:
    profile = [(0.45, 0), (0.45, 0.19), (0.49, 0.2), (0.48, 0.27), (0.39, 0.27), (0, SOIL_HEIGHT)]
    bed = lathe(profile, 10, FLAT)
    bed = mottled(bed.painted(TERRACOTTA), 0.25).painted(TIMBER, where=between(0.25, 0.265))
    foliage = dome(0.39, 8, 2).painted(gradient(LEAF_SHADE, LEAF, 0, 0.5))
    leaf = mesh([[(0, 0.25, 0.1), (0.09, 0.38, 0.15), (0, 0.52, 0.1), (-0.09, 0.38, 0.15)]], SMOOTH)
    foliage += leaf.painted(gradient(LEAF_SHADE, LEAF_LIGHT, 0.25, 0.6, axis=1)).turned(z=20).around(9)
    places = [(0.0, 0.0)] + [(36, 20 + 90.0 * index) for index in range(4)]
    places += [(62, 65 + 90.0 * index + side) for index in range(4) for side in (-20, 20)]
    for index, (slope, bearing) in enumerate(places):
        bloom = blossom(0.115, PETALS[index * 3 % 7 % 4]).turned(x=-slope * 0.35).moved(z=0.42)
        foliage += bloom.turned(x=slope, z=bearing)
    return [Part("body", bed), Part("crown", foliage.moved(z=SOIL_HEIGHT), (0, 0, SOIL_HEIGHT))]


def blossom(radius: float, colour: Colour) -> Shape:
    """Five petals, facing up."""
    petal = [(0.0, 0.0), polar(radius * 0.8, -32), polar(radius * 1.08, -13), polar(radius * 1.08, 13),
             polar(radius * 0.8, 32)]
    petals = mesh([[(x, y, 0) for x, y in petal]]).around(5).painted(mix(colour, IVORY, 0.1))
    return petals + rivet(radius * 0.33, BRASS).moved(z=0.004)
