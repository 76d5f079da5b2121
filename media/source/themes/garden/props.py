"""Flowers, toadstools and a birdhouse for the hedges, and small growth for the ground."""

from modelling.outlines import circle, polar, rosette, symmetric
from modelling.paint import Colour, gradient, radial, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import at_height, dome, lathe, loft, tube
from themes.ornaments import block, cutout, decal, propped
from themes.plants import LEAF_TIP, blade

PETAL_WHITE, POLLEN = rgb(0xFFFDF4), rgb(0xFFC83A)
ROSE_HEART, ROSE_EDGE = rgb(0xE23C78), rgb(0xFFB4CE)
TULIP_RED, SHINGLE, HOLLOW = rgb(0xFF5C68), rgb(0x4C8CD8), rgb(0x40302C)
PERIWINKLE = rgb(0xA8A4FF)
CAP_RED, STALK = rgb(0xEE4B3E), rgb(0xF7E9CF)
PEBBLE = rgb(0xCBC7BC)


def blossom(radius: float, petal: Colour) -> Shape:
    outline = rosette([radius * 0.45, radius, radius], 5)
    petals = loft([at_height(outline, 0)], top=True).painted(petal)
    return petals + lathe([(radius * 0.36, 0.002), (0, radius * 0.25)], 5, SMOOTH).painted(POLLEN)


def posy(flower: Shape, heights: tuple[float, ...], spread: float) -> Shape:
    """Flowers in a ring, each leaning outward, over a few leaves."""
    flowers = []
    for index, height in enumerate(heights):
        leaning = flower.resized(1 - 0.08 * index).turned(x=-14).moved(y=spread, z=height)
        flowers.append(leaning.turned(z=360 * index / len(heights)))
    return (join(flowers) + blade(0.27, 0.06, 0.05).turned(z=35).around(5)).resized(1.6).moved(y=-0.05)


def daisies() -> Shape:
    return posy(blossom(0.14, PETAL_WHITE), (0.13, 0.1, 0.08), 0.145)


def periwinkles() -> Shape:
    return posy(blossom(0.13, PERIWINKLE), (0.1, 0.14, 0.08, 0.12), 0.16)


def roses() -> Shape:
    outer = lathe([(0.05, -0.05), (0.135, 0.03), (0.055, 0.02)], 5)
    outer = outer.painted(radial(ROSE_HEART, ROSE_EDGE, 0.13))
    heart = lathe([(0.055, 0.01), (0.078, 0.075), (0, 0.045)], 5).turned(z=36)
    rose = outer + heart.painted(gradient(ROSE_HEART, ROSE_EDGE, 0.03, 0.09))
    return posy(rose, (0.1, 0.08, 0.07), 0.14)


def tulips() -> Shape:
    """A fan of three, seen from the side: from above a tulip is only a spot."""
    outline = symmetric([(0, 0), (0.1, 0.04), (0.135, 0.15), (0.115, 0.3), (0.055, 0.21), (0, 0.32)])
    cup = cutout(outline, 0.08).without(lambda face: face.normal.y > 0.9).moved(z=0.34)
    stem = tube([(0, 0, 0), (0, 0, 0.36)], 0.025, 3).painted(LEAF_TIP)
    flowers = ((-33, TULIP_RED), (0, POLLEN), (33, TULIP_RED))
    bunch = join((cup.painted(colour) + stem).turned(y=lean) for lean, colour in flowers)
    return (propped(bunch, 35) + blade(0.3, 0.08, 0.1).turned(z=35).around(5)).moved(y=-0.16)


def toadstool(spots: int) -> Shape:
    cap = lathe([(0.14, 0), (0.095, 0.07), (0, 0.095)], 8, SMOOTH).painted(CAP_RED)
    spot = loft([at_height(rosette([0.027], 5), 0)], top=True).painted(PETAL_WHITE)
    freckles = spot.turned(x=-16).moved(y=0.062, z=0.083).around(spots)
    stalk = lathe([(0.06, 0), (0.04, 0.15)], 5, SMOOTH).painted(STALK)
    return stalk + (cap + freckles).moved(z=0.14)


def toadstools() -> Shape:
    large = toadstool(4).resized(1.3).turned(y=-8).moved(-0.05, 0.03)
    small = toadstool(3).resized(0.75).turned(y=14).moved(0.13, -0.1)
    return (propped(large + small, 22) + blade(0.25, 0.05, 0.05).around(3)).resized(1.65).moved(y=-0.14)


def birdhouse() -> Shape:
    walls = cutout(symmetric([(0.19, 0), (0.25, 0.33), (0, 0.56)]), 0.3).painted(STALK)
    roof = cutout(symmetric([(0, 0.55), (0.33, 0.25), (0.38, 0.31), (0, 0.65)]), 0.36).painted(SHINGLE)
    hole = decal(circle(0.09, 8), HOLLOW).moved(y=-0.154, z=0.3)
    perch = block(0.16, 0.1, 0.035).moved(y=-0.19, z=0.11).painted(CAP_RED)
    return propped(walls + roof + hole + perch, 30).moved(y=-0.17, z=0.08)


def tuft() -> Shape:
    return blade(0.088, 0.017, 0.05).around(5) + blade(0.05, 0.014, 0.078).turned(z=30).around(3)


def pebbles() -> Shape:
    pebble = dome(0.048, 5, 2).scaled(y=0.8, z=0.7).painted(PEBBLE)
    return pebble.moved(-0.03, 0.01) + pebble.resized(0.62).turned(z=70).moved(*polar(0.055, -30))


def clover_flower() -> Shape:
    return blossom(0.046, PETAL_WHITE).moved(z=0.045) + blade(0.088, 0.024, 0.025).around(4)
