"""Desert plants and an obelisk."""

from modelling.paint import gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, tube
from themes.ornaments import block, chippings, fronds, litter, spike, splayed, weed
from themes.plants import blade

CACTUS_LOW, CACTUS_HIGH, BLOOM = rgb(0x2F7F58), rgb(0x7CC470), rgb(0xFF6C9C)
AGAVE_LOW, AGAVE_HIGH = rgb(0x2F7C78), rgb(0xA0DCC0)
TRUNK, BONE, LAPIS = rgb(0x8A5C3C), rgb(0xFFF4DC), rgb(0x2C9CB8)
SANDSTONE, DRY_LOW, DRY_HIGH = rgb(0xD89870), rgb(0x8C8C50), rgb(0xC0BC78)


def saguaro() -> Shape:
    stem = lathe([(0.085, 0), (0.095, 0.45), (0.06, 0.56), (0, 0.59)], 6, SMOOTH)
    arm = tube([(0, 0, 0.2), (0.19, 0, 0.22), (0.22, 0, 0.42), (0.22, 0, 0.47)], (0.055, 0.06, 0.055, 0), 5)
    cactus = stem + arm + arm.turned(z=180).moved(z=-0.09)
    return cactus.painted(gradient(CACTUS_LOW, CACTUS_HIGH, 0, 0.55)).turned(x=-22).resized(1.2)


def palm() -> Shape:
    trunk = tube([(-0.1, 0, 0), (-0.06, 0.03, 0.25), (0.05, 0.1, 0.48)], (0.06, 0.045, 0.035), 5)
    crown = blade(0.36, 0.075, 0.06).turned(x=-14).around(7) + blade(0.22, 0.05, 0.1).turned(z=20).around(4)
    return trunk.painted(TRUNK) + crown.moved(0.05, 0.1, 0.48)


def agave() -> Shape:
    return fronds(0.38, 0.055, 9, AGAVE_LOW, AGAVE_HIGH)


def prickly_pear() -> Shape:
    pad = lathe([(0.03, 0), (0.11, 0.18), (0.07, 0.3), (0, 0.33)], 5, SMOOTH).scaled(y=0.5)
    flower = spike(0.055, 0.04, 5).moved(z=0.32).painted(BLOOM)
    return splayed(pad.painted(gradient(CACTUS_LOW, CACTUS_HIGH, 0, 0.3)) + flower, 3, 45, 0.04).resized(1.3)


def obelisk() -> Shape:
    shaft = block(0.3, 0.3, 0.06) + block(0.2, 0.2, 0.55, 0.7)
    return shaft.painted(BONE) + block(0.14, 0.14, 0.13, 0).moved(z=0.55).painted(LAPIS)


def ribs() -> Shape:
    rib = tube([(0, 0.17, 0), (0, 0.15, 0.14), (0, 0, 0.22), (0, -0.15, 0.14), (0, -0.17, 0)], 0.022, 3)
    cage = join(rib.resized(size).moved(0.11 * place - 0.15) for place, size in enumerate((0.9, 1, 0.9, 0.7)))
    spine = tube([(-0.24, 0, 0.17), (-0.04, 0, 0.23), (0.3, 0, 0.1)], 0.03, 4)
    return (cage + spine).painted(BONE)


ON_WALLS = (saguaro, palm, agave, prickly_pear, obelisk, ribs)
ON_FLOORS = (chippings(SANDSTONE), weed(DRY_LOW, DRY_HIGH), litter(SANDSTONE))
