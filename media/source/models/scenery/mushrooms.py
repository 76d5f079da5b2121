"""Mushrooms, alone and in a cluster."""

from typing import Sequence

from modelling.model import Model, Part
from modelling.outlines import arc
from modelling.paint import Colour, gradient, mix, rgb, shade
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe
from models.scenery.colours import IVORY, LEAF, LEAF_SHADE, SAGE, SAGE_SHADE, SANDSTONE_SHADE
from models.scenery.forms import draped, mound, placed

RUSSET = rgb(0xC9614F)
HONEY = rgb(0xDE9550)
HEATHER = rgb(0x9A7DBA)
FAWN, CHESTNUT = rgb(0xC4B49C), rgb(0x8C6A58)

# Bearing, angle from the top, and radius as a share of the cap's.
Spots = Sequence[tuple[float, float, float]]
FEW_SPOTS: Spots = [(10, 42, 0.22), (130, 30, 0.18), (250, 48, 0.2)]
MANY_SPOTS: Spots = [(200, 12, 0.17), (10, 42, 0.19), (85, 45, 0.14), (150, 55, 0.18), (225, 58, 0.15),
                     (295, 46, 0.17), (50, 72, 0.11), (335, 73, 0.11), (110, 75, 0.1)]


def large_mushroom() -> Model:
    profile = [(0.25, 0), (0.26, 0.14), (0.18, 0.4), (0.16, 0.55), (0.23, 0.52), (0.15, 0.66), (0.15, 0.88)]
    stalk = lathe(profile, 8, 70).painted(gradient(mix(IVORY, SANDSTONE_SHADE, 0.4), IVORY, 0, 0.3))
    hood = cap(0.52, HEATHER, MANY_SPOTS, sides=14, rings=4).turned(x=-10, y=5).moved(0, 0.03, 0.84)
    sprout = mushroom(0.14, 0.2, HEATHER).turned(y=18).moved(0.29, -0.24)
    return [Part("body", mound(0.44, 0.07, LEAF_SHADE, LEAF) + stalk + hood + sprout)]


def small_mushrooms() -> Model:
    """Brown and unspotted, since red and amber caps of this size look like heroes."""
    cluster = mound(0.44, 0.1, SAGE_SHADE, mix(SAGE_SHADE, SAGE, 0.4), sides=7)
    for angle, distance, radius, height in [(105, 0.14, 0.26, 0.4), (350, 0.24, 0.19, 0.27),
                                            (225, 0.24, 0.18, 0.22)]:
        stalk = lathe([(radius * 0.45, 0), (radius * 0.3, height + 0.02)], 4, SMOOTH).painted(FAWN)
        hood = lathe([(radius, 0), (radius * 0.7, radius * 0.42), (0, radius * 0.62)], 8, SMOOTH)
        hood = hood.painted(gradient(FAWN, CHESTNUT, -0.04, radius * 0.45)).moved(z=height)
        cluster += placed((stalk + hood).turned(y=12, z=angle), distance, angle, 0.02)
    return [Part("body", cluster)]


def mushroom(radius: float, height: float, colour: Colour) -> Shape:
    stalk = lathe([(radius * 0.45, 0), (radius * 0.3, height + 0.02)], 5, SMOOTH).painted(IVORY)
    return stalk + cap(radius, colour, FEW_SPOTS, sides=9, rings=3, spot_sides=6).moved(z=height)


def cap(radius: float, colour: Colour, spots: Spots, sides: int, rings: int, spot_sides: int = 8) -> Shape:
    """Its rim lies on Z = 0."""
    hood = lathe(arc(1, -12, 90, rings), sides, SMOOTH)
    specks = join(lathe([(size, 1), (0, 1)], spot_sides).turned(x=slope, z=bearing)
                  for bearing, slope, size in spots)
    specks = draped(specks, hood, (0, 0, 0), lift=0.4 / sides).painted(IVORY)
    hood = hood.painted(gradient(shade(colour, 0.55), colour, -0.2, 0.7))
    return (hood + specks).moved(z=0.2).scaled(radius, radius, radius * 0.62)
