"""Sweets to decorate the cake. None is a disc or a ball, which would pass for a coin or a boulder."""

from functools import partial
from itertools import cycle

from modelling.outlines import arc, rosette
from modelling.paint import GLOSSY, Colour, gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import at_height, lathe, loft, tube
from themes.ornaments import block, chippings, crystal, fronds, litter, splayed

SUGAR, CHERRY, MINT, PINK = rgb(0xFFF8F4), rgb(0xEC345C), rgb(0x58DCB4), rgb(0xFF9CC8)
LEAF = rgb(0x48B05C)
CANE_SIDES = 5


def cane(stripe: Colour) -> Shape:
    crook = [(x, 0, z) for x, z in arc(0.12, 180, -30, 5, centre=(0.06, 0.45))]
    path = [*((-0.06, 0, 0.09 * step) for step in range(5)), *crook]
    faces = tube(path, 0.05, CANE_SIDES).faces
    sleeves = (Shape(faces[start:start + CANE_SIDES]) for start in range(0, len(faces), CANE_SIDES))
    striped = join(sleeve.painted(colour, GLOSSY) for sleeve, colour in zip(sleeves, cycle((stripe, SUGAR))))
    return striped.turned(x=-28, y=8).moved(y=-0.1)


def meringue() -> Shape:
    tiers = ((0.2, 0), (0.21, 0.09), (0.12, 0.22), (0.05, 0.32), (0, 0.44))
    rings = [at_height(rosette([radius, radius * 0.72], 6), height) for radius, height in tiers]
    twisted = loft(rings).warped(lambda at: (at.x - 2 * at.y * at.z, at.y + 2 * at.x * at.z, at.z), 30)
    return twisted.painted(gradient(PINK, SUGAR, 0, 0.25))


def rock_candy() -> Shape:
    return splayed(crystal(0.44, MINT, SUGAR, sides=4), 4, 50, 0.04)


def strawberry() -> Shape:
    fruit = lathe([(0, -0.22), (0.09, -0.14), (0.16, 0.04), (0.12, 0.14), (0, 0.16)], 7, SMOOTH)
    hull = fronds(0.17, 0.04, 6, LEAF, MINT).moved(z=0.155)
    return (fruit.painted(CHERRY, GLOSSY) + hull).turned(x=-55, z=-30).moved(z=0.15)


def toffee() -> Shape:
    sweet = lathe([(0.03, -0.14), (0.1, -0.08), (0.1, 0.08), (0.03, 0.14)], 7, SMOOTH).painted(MINT, GLOSSY)
    twist = lathe([(0.025, 0.13), (0.12, 0.29), (0, 0.26)], 6, 20).painted(SUGAR)
    return (sweet + twist + twist.turned(x=180)).turned(y=90, z=25).moved(z=0.11)


def sprinkles() -> Shape:
    grain = block(0.07, 0.025, 0.02).moved(y=0.04)
    return join(grain.turned(z=125 * turn).painted(colour) for turn, colour in enumerate((MINT, PINK, SUGAR)))


ON_WALLS = (partial(cane, CHERRY), meringue, rock_candy, strawberry, toffee, partial(cane, MINT))
ON_FLOORS = (sprinkles, chippings(SUGAR), litter(MINT))
