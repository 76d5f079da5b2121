"""Low greenery. Each fills its cell, so that it reads as something in the way."""

from modelling.model import Model, Part
from modelling.outlines import polar, rectangle
from modelling.paint import Colour, gradient, mix, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape, join, mesh
from modelling.solids import lathe, sheet, tube
from models.scenery.colours import (EARTH, GRANITE, GRANITE_SHADE, IVORY, SAGE, SAGE_SHADE, SANDSTONE_SHADE,
                                    TIMBER)
from models.scenery.forms import clump, mottled, mound, placed

HEATHER_SHADE, HEATHER = rgb(0x6E3050), rgb(0xD884A8)
REED_SHADE, REED = rgb(0x3F5A44), rgb(0xA9B07A)
CACTUS_SHADE, CACTUS = rgb(0x2C5442), rgb(0x649468)


def bush() -> Model:
    # Bearing, distance, radius and height.
    lobes = [(100, 0.1, 0.3, 0.58), (205, 0.23, 0.23, 0.4), (345, 0.23, 0.24, 0.44), (275, 0.25, 0.19, 0.3)]
    leaves = join(placed(clump(radius, height, SAGE_SHADE, SAGE).turned(z=angle), distance, angle)
                  for angle, distance, radius, height in lobes)
    return [Part("body", mottled(leaves, 0.2))]


def heather() -> Model:
    tufts = placed(clump(0.19, 0.3, SAGE_SHADE, HEATHER, sides=5), 0.26, 20).around(5)
    return [Part("body", mottled(tufts + clump(0.24, 0.48, HEATHER_SHADE, HEATHER), 0.3))]


def topiary() -> Model:
    tub = lathe([(0.33, 0), (0.4, 0.2), (0.32, 0.21)], 4, FLAT).turned(z=45).scaled(1.25, 1.25)
    tub = tub.painted(gradient(GRANITE_SHADE, mix(GRANITE_SHADE, GRANITE, 0.6), 0, 0.2))
    tub += sheet(rectangle(0.58, 0.58), 0.19).painted(EARTH)
    balls = clump(0.3, 0.38, SAGE_SHADE, SAGE, sides=8).moved(z=0.19)
    balls += clump(0.18, 0.27, SAGE_SHADE, mix(SAGE, IVORY, 0.08), sides=7).moved(z=0.56)
    return [Part("body", tub + mottled(balls, 0.25))]


def fern() -> Model:
    lower = _leaf(0.52, 0.14, 0.26, shade(SAGE_SHADE, 0.6), mix(SAGE_SHADE, SAGE, 0.25)).around(7)
    upper = _leaf(0.36, 0.11, 0.52, SAGE_SHADE, SAGE).turned(z=20).around(5)
    return [Part("body", mound(0.42, 0.12, EARTH, SAGE_SHADE, sides=6) + lower + upper)]


def reeds() -> Model:
    blade = lathe([(0.075, 0), (0, 0.56)], 3, FLAT).painted(gradient(REED_SHADE, REED, 0, 0.45))
    blades = blade.turned(x=-24).moved(y=0.24).around(9)
    blades += blade.turned(x=-12).moved(0, 0.1, 0.06).turned(z=30).around(5)
    stem = lathe([(0.02, 0), (0.015, 0.5)], 3).painted(REED)
    head = lathe([(0.045, 0.46), (0.05, 0.66), (0, 0.7)], 4, SMOOTH).painted(TIMBER)
    rushes = (stem + head).turned(x=-12).moved(y=0.1).turned(z=50).around(3)
    return [Part("body", mound(0.42, 0.12, EARTH, REED_SHADE, sides=7) + blades + rushes)]


def cactus() -> Model:
    stem = lathe([(0.13, 0), (0.16, 0.55), (0.11, 0.72), (0, 0.77)], 6, FLAT)
    arm = tube([(0.08, 0, 0), (0.29, 0, 0.03), (0.33, 0, 0.26), (0.33, 0, 0.33)], (0.08, 0.09, 0.085, 0), 5)
    plant = stem + arm.moved(z=0.3) + arm.scaled(x=-1).moved(z=0.2)
    plant = plant.turned(x=-10).moved(y=-0.08).painted(gradient(CACTUS_SHADE, CACTUS, 0.05, 0.7))
    pup = clump(0.11, 0.22, CACTUS_SHADE, mix(CACTUS, IVORY, 0.1), sides=5).moved(*polar(0.3, 310))
    ground = mound(0.43, 0.1, mix(EARTH, SANDSTONE_SHADE, 0.3), SANDSTONE_SHADE, sides=7)
    return [Part("body", ground + plant.resized(1.15) + pup)]


def _leaf(length: float, width: float, rise: float, base: Colour, tip: Colour) -> Shape:
    """Arches north from the origin, folded along its rib."""
    root, crest, end = (0, 0, 0.08), (0, length * 0.55, rise + 0.04), (0, length, rise * 0.8)
    edge = (width, length * 0.55, rise)
    half = mesh([[root, edge, crest], [crest, edge, end]], FLAT)
    return half.mirrored().painted(gradient(base, tip, 0, length * 0.75, axis=1))
