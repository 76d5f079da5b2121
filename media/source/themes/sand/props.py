"""Desert plants and relics, each in a drift of sand."""

from modelling.outlines import circle, symmetric
from modelling.paint import gradient, rgb, shade
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, tube
from themes.ornaments import block, chippings, cutout, decal, fronds, litter, propped, spike, weed
from themes.plants import blade

CACTUS_LOW, CACTUS_HIGH, BLOOM = rgb(0x2F7F58), rgb(0x7CC470), rgb(0xFF6C9C)
AGAVE_LOW, AGAVE_HIGH = rgb(0x2F7C78), rgb(0xA0DCC0)
DRIFT = rgb(0xE0C898)
TRUNK, BONE, LAPIS = rgb(0x8A5C3C), rgb(0xFFF4DC), rgb(0x2C9CB8)
SANDSTONE, DRY_LOW, DRY_HIGH = rgb(0xC89C68), rgb(0x8C8C50), rgb(0xC0BC78)


def in_drift(shape: Shape) -> Shape:
    drift = lathe([(0.36, -0.01), (0.24, 0.06), (0, 0.09)], 8, SMOOTH).scaled(y=0.85).painted(DRIFT)
    return drift + shape.moved(z=0.04)


def saguaro() -> Shape:
    stem = lathe([(0.085, 0), (0.095, 0.45), (0.06, 0.56), (0, 0.59)], 6, SMOOTH)
    arm = tube([(0, 0, 0.2), (0.19, 0, 0.22), (0.22, 0, 0.42), (0.22, 0, 0.47)], (0.055, 0.06, 0.055, 0), 5)
    cactus = stem + arm + arm.turned(z=180).moved(z=-0.09)
    cactus = cactus.painted(gradient(CACTUS_LOW, CACTUS_HIGH, 0, 0.55)).scaled(1.6, 1.5, 1.4)
    return in_drift(propped(cactus, 25).moved(y=-0.15))


def palm() -> Shape:
    trunk = tube([(-0.1, 0, 0), (-0.06, 0.03, 0.25), (0.05, 0.1, 0.48)], (0.06, 0.045, 0.035), 5)
    crown = blade(0.36, 0.075, 0.06).turned(x=-14).around(7) + blade(0.22, 0.05, 0.1).turned(z=20).around(4)
    tree = trunk.painted(TRUNK) + crown.moved(0.05, 0.1, 0.48)
    return in_drift(tree.scaled(1.45, 1.05, 1.1).moved(y=-0.2))


def agave() -> Shape:
    return in_drift(fronds(0.52, 0.085, 9, AGAVE_LOW, AGAVE_HIGH))


def prickly_pear() -> Shape:
    pad = lathe([(0.04, 0), (0.15, 0.18), (0.12, 0.33), (0, 0.39)], 6, SMOOTH).scaled(y=0.4)
    pad = pad.painted(gradient(CACTUS_LOW, CACTUS_HIGH, 0, 0.3))
    flowering = pad + spike(0.075, 0.07, 5).moved(z=0.37).painted(BLOOM)
    ears = flowering.turned(y=42).moved(0.07, 0, 0.32)
    ears += flowering.resized(0.9).turned(y=-50).moved(-0.09, 0, 0.28)
    return in_drift(propped(pad.resized(1.15) + ears, 35).moved(y=-0.15))


def pyramid() -> Shape:
    """Set cornerwise, so that one face is lit and one in shade."""
    courses = (
        block(0.62 - 0.155 * tier, 0.62 - 0.155 * tier, 0.15, (3 - tier) / (4 - tier)).moved(z=0.15 * tier)
        .painted(colour) for tier, colour in enumerate((BONE, DRIFT, BONE, LAPIS))
    )
    return in_drift(join(courses).turned(z=45))


def ox_skull() -> Shape:
    brow = cutout(symmetric([(0.07, 0), (0.11, 0.2), (0.2, 0.32), (0.17, 0.5), (0, 0.53)]), 0.12)
    sweep = [(0.14, 0, 0.44), (0.36, 0, 0.45), (0.46, 0, 0.56), (0.43, 0, 0.72)]
    horns = tube(sweep, (0.065, 0.055, 0.04, 0), 4)
    socket = decal(circle(0.055, 6), shade(TRUNK, 0.2)).moved(0.095, -0.064, 0.33)
    nostril = decal(circle(0.025, 4), shade(TRUNK, 0.2)).moved(0.035, -0.064, 0.08)
    skull = (brow + horns.mirrored()).painted(BONE) + (socket + nostril).mirrored()
    return propped(skull, 55).moved(y=-0.3, z=0.07)


ON_WALLS = (saguaro, palm, agave, prickly_pear, pyramid, ox_skull)
ON_FLOORS = (chippings(SANDSTONE), weed(DRY_LOW, DRY_HIGH), litter(SANDSTONE))
