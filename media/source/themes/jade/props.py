"""Ornaments for the roofs. Each stands on a lacquered deck that straddles the ridge."""

from functools import partial

from modelling.outlines import circle, polar, rectangle, symmetric
from modelling.paint import GLOSSY, Colour, gradient, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import lathe, tube
from themes.ornaments import block, chippings, cutout, decal, litter, plinth, propped, spike, weed

LACQUER, IVORY, BARK = rgb(0xE0443A), rgb(0xFFF4DC), rgb(0x5C4038)
DECK, BRONZE, COBALT = rgb(0x1C6858), rgb(0xF0BC48), rgb(0x3460C0)
BLOSSOM, PINE = rgb(0xFFA8C4), rgb(0xB4DC70)
GRASS_LOW, GRASS_HIGH, PEBBLE = rgb(0x6CA83C), rgb(0xD0E880), rgb(0xA4B0A8)
LINTEL = symmetric([(0.38, 0), (0.47, 0.15), (0.28, 0.1)])
FAN_FOLDS = 10


def on_deck(shape: Shape, lean: float) -> Shape:
    deck = plinth(0.36, 0.25, DECK).painted(LACQUER, where=lambda face: face.normal.z < 0.9)
    return deck.moved(z=-0.2) + propped(shape, lean).moved(y=-0.12, z=0.05)


def pagoda() -> Shape:
    """Its eaves are narrow and it leans back, or from above it is all roof."""
    door = decal(rectangle(0.13, 0.17), LACQUER).moved(y=-0.184, z=0.085)
    eaves = lathe([(0.45, 0.28), (0.28, 0.28), (0, 0.46)], 4, FLAT).turned(z=45).scaled(x=1.25, y=0.75)
    storey = block(0.5, 0.36, 0.28).painted(IVORY) + door + eaves.painted(BRONZE)
    finial = spike(0.045, 0.16).moved(z=0.64).painted(LACQUER)
    return on_deck(storey + storey.resized(0.72).moved(z=0.35) + finial, 24)


def bonsai(foliage: Colour) -> Shape:
    pot = block(0.36, 0.22, 0.14, 1.25).painted(IVORY).painted(BARK, where=lambda face: face.normal.z > 0.9)
    bends = [(0, 0, 0.1), (0.08, 0, 0.26), (-0.04, 0, 0.4), (0, 0, 0.58)]
    trunk = tube(bends, (0.075, 0.055, 0.045, 0.03), 4)
    boughs = tube([(-0.27, 0, 0.44), (0.06, 0, 0.28), (0.3, 0, 0.38)], 0.03, 3)
    cloud = lathe([(0.16, -0.04), (0.26, 0.02), (0.16, 0.1), (0, 0.12)], 6, SMOOTH).scaled(y=0.6)
    cloud = cloud.painted(gradient(shade(foliage, 0.5), foliage, -0.03, 0.08))
    places = ((0.02, 0.6, 1.0), (-0.26, 0.45, 0.8), (0.28, 0.38, 0.75))
    crown = join(cloud.resized(size).moved(x, 0, z) for x, z, size in places)
    return on_deck(pot + (trunk + boughs).painted(shade(BARK, 3.5)) + crown, 25)


def gong() -> Shape:
    posts = block(0.08, 0.08, 0.64).moved(0.3).mirrored()
    frame = (posts + cutout(LINTEL, 0.1).moved(z=0.6)).painted(LACQUER)
    disc = lathe([(0.23, 0), (0.19, 0.03), (0.08, 0.02), (0, 0.07)], 10, 20).painted(BRONZE, GLOSSY)
    cord = decal(rectangle(0.04, 0.1), IVORY).moved(z=0.56)
    return on_deck(frame + cord + disc.turned(x=90).moved(z=0.3), 28)


def fan() -> Shape:
    def fold(index: int) -> Shape:
        start, end = (20 + 140 * (index + side) / FAN_FOLDS for side in (0, 1))

        def strip(near: float, far: float, colour: Colour) -> Shape:
            outline = [polar(near, start), polar(far, start), polar(far, end), polar(near, end)]
            return decal(outline, shade(colour, 1 - 0.3 * (index % 2)))

        return strip(0, 0.18, BRONZE) + strip(0.18, 0.42, IVORY) + strip(0.42, 0.53, LACQUER)

    rivet = decal(circle(0.06, 6), LACQUER).moved(y=-0.005)
    return on_deck((join(map(fold, range(FAN_FOLDS))) + rivet).scaled(z=1.15).moved(z=0.05), 35)


def vase() -> Shape:
    outline = [(0.14, 0), (0.25, 0.2), (0.28, 0.32), (0.22, 0.44), (0.09, 0.52), (0.09, 0.62), (0.17, 0.7)]
    body = lathe(outline, 9, SMOOTH).painted(IVORY, GLOSSY)
    body = body.painted(COBALT, GLOSSY, lambda face: any(abs(face.centre.z - z) < 0.03 for z in (0.26, 0.57)))
    return on_deck(body + lathe([(0.17, 0.7), (0, 0.62)], 9).painted(gradient(BARK, IVORY, 0.66, 0.7)), 20)


ON_WALLS = (pagoda, partial(bonsai, BLOSSOM), gong, fan, vase, partial(bonsai, PINE))
ON_FLOORS = (litter(BLOSSOM), chippings(PEBBLE), weed(GRASS_LOW, GRASS_HIGH))
