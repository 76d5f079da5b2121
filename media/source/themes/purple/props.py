"""Sweets to decorate the cake. None is a disc or a ball, which would pass for a coin or a boulder."""

from functools import partial
from itertools import cycle

from modelling.outlines import arc, rosette
from modelling.paint import GLOSSY, Colour, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import at_height, lathe, loft, sphere, tube
from themes.ornaments import block, chippings, decal, fronds, litter, propped

SUGAR, CHERRY, MINT, PINK = rgb(0xFFF8F4), rgb(0xEC345C), rgb(0x58DCB4), rgb(0xFF9CC8)
LEAF = rgb(0x48B05C)
CANE_SIDES = 5


def on_cream(shape: Shape) -> Shape:
    rings = [at_height(rosette([radius, radius * 0.78], 6), z) for radius, z in ((0.3, -0.02), (0.16, 0.09))]
    return loft(rings, top=True).painted(gradient(PINK, SUGAR, -0.06, 0.06)) + shape


def cane(stripe: Colour) -> Shape:
    crook = [(x, 0, z) for x, z in arc(0.12, 180, -30, 5, centre=(0.06, 0.45))]
    path = [*((-0.06, 0, 0.09 * step) for step in range(5)), *crook]
    faces = tube(path, 0.05, CANE_SIDES).faces
    sleeves = (Shape(faces[start:start + CANE_SIDES]) for start in range(0, len(faces), CANE_SIDES))
    striped = join(sleeve.painted(colour, GLOSSY) for sleeve, colour in zip(sleeves, cycle((stripe, SUGAR))))
    return on_cream(striped.scaled(1.7, 1.5, 1.3).turned(x=-30, y=12).moved(y=-0.14))


def meringue() -> Shape:
    tiers = ((0.2, 0), (0.21, 0.09), (0.12, 0.22), (0.05, 0.32), (0, 0.44))
    rings = [at_height(rosette([radius, radius * 0.72], 6), height) for radius, height in tiers]
    twisted = loft(rings).warped(lambda at: (at.x - 2 * at.y * at.z, at.y + 2 * at.x * at.z, at.z), 30)
    return twisted.painted(gradient(PINK, SUGAR, 0, 0.25)).resized(1.7)


def cupcake() -> Shape:
    flutes = [at_height(rosette([radius, radius * 0.86], 7), z) for radius, z in ((0.21, 0), (0.3, 0.26))]
    swirl = lathe([(0.32, 0.25), (0.27, 0.37), (0.19, 0.38), (0.15, 0.48), (0, 0.5)], 8, 40)
    cherry = sphere(0.09, 6, 4).moved(z=0.56).painted(CHERRY, GLOSSY)
    cake = loft(flutes, FLAT).painted(MINT) + swirl.painted(gradient(PINK, SUGAR, 0.2, 0.4)) + cherry
    return propped(cake, 22).moved(y=-0.1, z=0.05)


def strawberry() -> Shape:
    fruit = lathe([(0, -0.22), (0.09, -0.14), (0.16, 0.04), (0.12, 0.14), (0, 0.16)], 7, SMOOTH)
    hull = fronds(0.17, 0.04, 6, LEAF, MINT).moved(z=0.155)
    pip = decal(rosette([0.02, 0.011], 2), SUGAR).turned(x=21)
    places = ((0.135, -0.03, (-35, 0, 35)), (0.108, -0.1, (-20, 20)))
    pips = join(pip.moved(y=-out, z=z).turned(z=angle) for out, z, angles in places for angle in angles)
    berry = (fruit.painted(CHERRY, GLOSSY) + hull + pips).resized(1.85)
    return on_cream(berry.turned(x=-60, z=-50).moved(y=-0.05, z=0.24))


def toffee() -> Shape:
    sweet = lathe([(0.03, -0.14), (0.1, -0.08), (0.1, 0.08), (0.03, 0.14)], 7, SMOOTH).painted(MINT, GLOSSY)
    twist = lathe([(0.025, 0.13), (0.12, 0.29), (0, 0.26)], 6, 20).painted(SUGAR)
    return (sweet + twist + twist.turned(x=180)).resized(1.7).turned(y=90, z=15).moved(z=0.17)


def sprinkles() -> Shape:
    grain = block(0.07, 0.025, 0.02).moved(y=0.04)
    return join(grain.turned(z=125 * turn).painted(colour) for turn, colour in enumerate((MINT, PINK, SUGAR)))


ON_WALLS = (partial(cane, CHERRY), meringue, cupcake, strawberry, toffee, partial(cane, MINT))
ON_FLOORS = (sprinkles, chippings(SUGAR), litter(MINT))
