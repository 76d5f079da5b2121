"""What stands and roosts among the graves, each on a pier that the railing runs into."""

from modelling.outlines import arc, rectangle, symmetric
from modelling.paint import GLOW, gradient, radial, rgb, shade
from modelling.shape import SMOOTH, Shape
from modelling.solids import lathe, tube
from themes.ornaments import chippings, cutout, decal, litter, plinth, propped, weed

BARK_LOW, BARK_HIGH = rgb(0x9C8478), rgb(0xF0DCC0)
STONE_LOW, STONE_HIGH, PIER = rgb(0xA4A8BC), rgb(0xECF0EC), rgb(0x585478)
RIND_LOW, RIND_HIGH, STEM = rgb(0xB84410), rgb(0xFF8C28), rgb(0x5C8440)
CANDLELIGHT, WITCHLIGHT, FUR = rgb(0xFFF08C), rgb(0xB4F468), rgb(0x1C1828)
WITHERED_LOW, WITHERED_HIGH = rgb(0x58684C), rgb(0xA8A880)
PIER_HEIGHT = 0.18
GRIN = symmetric([(0, -0.09), (0.08, -0.075), (0.12, -0.02), (0.04, -0.045), (0, -0.025)])
BAT = symmetric([(0, -0.02), (0.06, 0.06), (0.12, 0.02), (0.17, 0.09), (0.3, 0.06), (0.2, 0.24), (0.06, 0.16),
                 (0.055, 0.27), (0, 0.21)])
HEADSTONE = [(-0.29, 0), (0.29, 0), *arc(0.29, 0, 180, 6, centre=(0, 0.4))]
CROSS = symmetric([(0.09, 0), (0.075, 0.34), (0.29, 0.32), (0.29, 0.51), (0.075, 0.49), (0.095, 0.7)])


def on_pier(shape: Shape) -> Shape:
    return plinth(0.4, PIER_HEIGHT, PIER) + shape.moved(z=PIER_HEIGHT)


def gravestone() -> Shape:
    slab = cutout(HEADSTONE, 0.12).painted(gradient(STONE_LOW, STONE_HIGH, 0, 0.4))
    epitaph = decal(rectangle(0.36, 0.045), PIER).moved(z=0.16)
    carving = decal(CROSS, PIER).resized(0.48).moved(z=0.26) + epitaph
    return on_pier(propped(slab + carving.moved(y=-0.064), 25).scaled(x=1.15).moved(y=-0.23))


def stone_cross() -> Shape:
    cross = cutout(CROSS, 0.11).painted(gradient(STONE_LOW, STONE_HIGH, 0, 0.4))
    return on_pier(propped(cross.scaled(x=1.15).turned(y=7), 25).moved(y=-0.25))


def dead_tree() -> Shape:
    """Bleached, and spread from east to west, so that every bough shows."""
    bends = [(0, 0, -0.04), (0.04, 0, 0.2), (-0.04, 0, 0.42), (0.05, 0, 0.72)]
    trunk = tube(bends, (0.15, 0.09, 0.065, 0), 5)
    bough = tube([(0, 0, 0), (0.24, 0, 0.05), (0.33, 0, 0.2), (0.47, 0, 0.27)], (0.065, 0.05, 0.04, 0), 3)
    twig = tube([(0.18, 0, 0.04), (0.17, 0, 0.2), (0.24, 0, 0.36)], (0.04, 0.03, 0), 3)
    boughs = (bough + twig).moved(z=0.2) + (bough + twig).resized(0.9).scaled(x=-1).moved(z=0.3)
    tree = (trunk + boughs).painted(gradient(BARK_LOW, BARK_HIGH, 0, 0.4))
    return on_pier(propped(tree.scaled(x=1.15), 25).moved(y=-0.22))


def pumpkin() -> Shape:
    """Tipped back, so that its face shows from above."""
    rind = lathe([(0.11, -0.12), (0.19, -0.06), (0.19, 0.06), (0.11, 0.13), (0, 0.11)], 10, SMOOTH)
    eyes = decal([(0.025, 0.01), (0.115, 0.01), (0.08, 0.085)], CANDLELIGHT, GLOW).mirrored()
    grin = decal(GRIN, CANDLELIGHT, GLOW)
    stem = tube([(0, 0, 0.1), (0.04, 0, 0.18)], (0.035, 0.02), 4, capped=True).painted(STEM)
    head = rind.painted(gradient(RIND_LOW, RIND_HIGH, -0.1, 0.1)) + (eyes + grin).moved(y=-0.192) + stem
    return on_pier(head.scaled(2.1, 1.8, 1.8).turned(x=-35).moved(y=-0.09, z=0.2))


def bat() -> Shape:
    """Carved in pale stone, since a black one is lost against the iron and the night."""
    wings = decal(BAT, STONE_HIGH).resized(1.75).painted(radial(STONE_LOW, STONE_HIGH, 0.3, (0, 0, 0.15)))
    body = lathe([(0.05, -0.05), (0.13, 0.1), (0.08, 0.22), (0.125, 0.3), (0, 0.4)], 6, SMOOTH).scaled(y=0.6)
    eyes = decal([(0.015, 0.25), (0.09, 0.28), (0.08, 0.34)], FUR).mirrored().moved(y=-0.085)
    return on_pier(propped(wings + body.painted(STONE_HIGH) + eyes, 35).moved(y=-0.14, z=0.14))


def cauldron() -> Shape:
    pot = lathe([(0.2, 0), (0.36, 0.16), (0.27, 0.33), (0.32, 0.38), (0.24, 0.36)], 9).painted(FUR)
    pot = pot.painted(STONE_LOW, where=lambda face: face.centre.z > 0.36)
    brew = lathe([(0.24, 0.36), (0, 0.36)], 9).painted(shade(WITCHLIGHT, 0.6), GLOW)
    bubble = lathe([(1, 0), (0.7, 0.7), (0, 1)], 5, SMOOTH).painted(WITCHLIGHT, GLOW)
    bubbles = bubble.resized(0.1).moved(-0.08, 0.06, 0.36) + bubble.resized(0.07).moved(0.1, -0.05, 0.36)
    return on_pier(propped(pot + brew + bubbles, 15).moved(y=-0.06))


ON_WALLS = (gravestone, pumpkin, dead_tree, bat, cauldron, stone_cross)
ON_FLOORS = (weed(WITHERED_LOW, WITHERED_HIGH), litter(RIND_LOW), chippings(rgb(0x8488A0)))
