"""Carvings, feathers and jungle growth."""

from modelling.outlines import rectangle
from modelling.paint import gradient, rgb
from modelling.shape import Shape, join
from modelling.solids import tube
from themes.ornaments import block, chippings, decal, fronds, litter, weed
from themes.plants import blade

STONE, SHADOW, TURQUOISE = rgb(0xDCC898), rgb(0x3C3028), rgb(0x34CCB4)
SCARLET, YELLOW, BLUE = rgb(0xEC4430), rgb(0xFFD040), rgb(0x3478E0)
JUNGLE_LOW, JUNGLE_HIGH = rgb(0x24843C), rgb(0x8CD858)


def plumes(count: int, length: float) -> Shape:
    """A fan of feathers that lies to the north."""
    feather = blade(length, 0.06, 0.03).painted(gradient(TURQUOISE, SCARLET, length * 0.55, length, axis=1))
    return join(feather.turned(z=150 * (index / (count - 1) - 0.5)) for index in range(count))


def idol() -> Shape:
    head = block(0.28, 0.16, 0.36).painted(STONE)
    eyes = decal(rectangle(0.07, 0.06), SHADOW).moved(0.07, -0.083, 0.26).mirrored()
    mouth = decal(rectangle(0.17, 0.05), SHADOW).moved(0, -0.083, 0.08)
    nose = block(0.05, 0.08, 0.12, 0.5).moved(0, -0.09, 0.13).painted(STONE)
    ears = block(0.06, 0.08, 0.12).moved(0.17, 0, 0.13).mirrored().painted(TURQUOISE)
    headdress = plumes(7, 0.32).turned(x=70).moved(z=0.32)
    return (head + eyes + mouth + nose + ears + headdress).turned(x=-25).moved(y=-0.12, z=0.02)


def serpent() -> Shape:
    path = [(-0.28, 0.16, 0.03), (-0.05, 0.22, 0.05), (0.18, 0.12, 0.06), (0.05, 0, 0.08), (0, 0, 0.3)]
    body = tube(path, (0, 0.05, 0.07, 0.07, 0.06), 5).painted(gradient(JUNGLE_LOW, TURQUOISE, 0, 0.15))
    head = block(0.18, 0.12, 0.22, 0.55).turned(x=90).painted(TURQUOISE)
    eyes = block(0.045, 0.05, 0.04).moved(0.05, -0.07, 0.04).mirrored().painted(YELLOW)
    return body + (head + eyes + plumes(5, 0.24).turned(x=35).painted(SCARLET)).moved(z=0.33)


def macaw() -> Shape:
    spine = ((-0.34, 0.04), (-0.08, 0.12), (0.04, 0.2), (0.09, 0.33), (0.12, 0.42), (0.13, 0.45))
    body = tube([(x, 0, z) for x, z in spine], (0.015, 0.05, 0.11, 0.075, 0.07, 0), 5).painted(SCARLET)
    beak = tube([(0.15, 0, 0.38), (0.24, 0, 0.37), (0.26, 0, 0.29)], (0.045, 0.035, 0), 4).painted(STONE)
    wing = blade(0.34, 0.09, 0.1).painted(gradient(YELLOW, BLUE, 0.1, 0.25, axis=1))
    return body + beak + (wing.turned(z=25) + wing.turned(z=155)).moved(0.04, 0, 0.25)


def broad_leaves() -> Shape:
    return fronds(0.36, 0.11, 6, JUNGLE_LOW, JUNGLE_HIGH)


def bromeliad() -> Shape:
    bracts = fronds(0.17, 0.05, 5, SCARLET, YELLOW).moved(z=0.17)
    return fronds(0.32, 0.05, 9, JUNGLE_LOW, JUNGLE_HIGH) + bracts


def tree_fern() -> Shape:
    trunk = tube([(0, 0, 0), (0, 0.04, 0.25)], (0.07, 0.045), 5).painted(SHADOW)
    return trunk + fronds(0.36, 0.05, 11, JUNGLE_LOW, JUNGLE_HIGH).moved(0, 0.04, 0.25)


ON_WALLS = (idol, broad_leaves, serpent, bromeliad, macaw, tree_fern)
ON_FLOORS = (weed(JUNGLE_LOW, JUNGLE_HIGH), chippings(STONE), litter(JUNGLE_LOW))
