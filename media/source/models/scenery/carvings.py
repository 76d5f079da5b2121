"""Small works of stone and clay."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, rectangle
from modelling.paint import GLOW, Colour, gradient, mix, rgb, shade
from modelling.shape import FLAT, Shape
from modelling.solids import extrude, lathe, sheet
from models.scenery.colours import (BRIGHT, EARTH, GRANITE_SHADE, LAMPLIGHT, MARBLE, MARBLE_SHADE, SAGE,
                                    SAGE_SHADE)
from models.scenery.forms import between, clump, mottled, mound

# Warm and pale, since graves stand among walls of violet slate.
CHALK_SHADE, CHALK = rgb(0xB0A488), rgb(0xFFF4D4)
LOAM = rgb(0x74502E)
CLAY, PALE_CLAY = rgb(0xA67C64), rgb(0xB8A488)
MOSSY = mix(GRANITE_SHADE, SAGE_SHADE, 0.45)


def gravestone() -> Model:
    """Leaning back, so that the camera sees its face."""
    slab = extrude([(-0.28, 0), (0.28, 0), *arc(0.28, 0, 180, 5, (0, 0.4))], 0.14, 0.025)
    slab = slab.painted(gradient(CHALK_SHADE, CHALK, -0.05, 0.4, axis=1), BRIGHT)
    cross = sheet(rectangle(0.07, 0.34), 0.144).moved(y=0.39)
    cross += sheet(rectangle(0.25, 0.07), 0.144).moved(y=0.45)
    stone = (slab + cross.painted(EARTH)).turned(x=74, y=5).moved(y=0.12)
    grave = mound(0.44, 0.13, EARTH, LOAM, sides=8)
    return [Part("body", grave + stone + clump(0.13, 0.2, SAGE_SHADE, MOSSY, sides=5).moved(-0.28, -0.14))]


def jars() -> Model:
    group = _jar(0.25, CLAY).moved(-0.12, 0.12) + _jar(0.18, PALE_CLAY).moved(0.26, -0.02)
    return [Part("body", group + _jar(0.15, shade(CLAY, 0.8)).moved(-0.02, -0.28))]


def stone_lantern() -> Model:
    """Six-sided, since a square one looks like a box from above."""
    foot = lathe([(0.42, 0), (0.37, 0.09), (0.17, 0.12), (0.15, 0.2), (0.26, 0.27), (0.19, 0.29)], 6, FLAT)
    light = lathe([(0.19, 0.28), (0.18, 0.66)], 6).painted(shade(LAMPLIGHT, 0.75), GLOW)
    posts = lathe([(0.04, 0.28), (0.04, 0.66)], 3).moved(y=0.19).around(6).painted(MOSSY)
    roof = lathe([(0.26, 0.64), (0.12, 0.71), (0.04, 0.79), (0.07, 0.84), (0, 0.9)], 6, FLAT)
    roof = mottled(roof.painted(gradient(MARBLE_SHADE, MARBLE, 0.64, 1.1)), 0.3)
    lantern = foot.painted(gradient(MOSSY, MARBLE_SHADE, 0, 0.14)) + light + posts + roof
    return [Part("body", lantern)]


def _jar(radius: float, colour: Colour) -> Shape:
    jar = lathe([(0.6, 0), (1, 1), (0.85, 1.5), (0.42, 1.9), (0.58, 2.25)], 6, 70)
    jar = jar.painted(gradient(shade(colour, 0.55), colour, 0, 1.5))
    jar = jar.painted(mix(shade(colour, 0.5), SAGE, 0.15), where=between(1.1, 1.4))
    mouth = sheet(circle(0.58, 6), 2.25).painted(colour) + sheet(circle(0.4, 6), 2.27).painted(EARTH)
    return (jar + mouth).resized(radius)
