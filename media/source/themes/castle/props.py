"""Flags, turrets and arms for the battlements."""

from functools import partial

from modelling.paint import GLOSSY, Colour, gradient, rgb, shade
from modelling.shape import SMOOTH, Shape, mesh
from modelling.solids import lathe, tube
from themes.ornaments import block, chippings, cutout, decal, litter, spike, two_sided, weed

CRIMSON, ROYAL_BLUE, CREAM = rgb(0xDC3C46), rgb(0x3F6FD8), rgb(0xFBE9B8)
VERDIGRIS = rgb(0x48A890)
STONE, STEEL, ASH = rgb(0xC8C0B4), rgb(0xE4EAF4), rgb(0x7A5236)
WEED_BASE, WEED_TIP, STRAW = rgb(0x5C8C4A), rgb(0x9CBE68), rgb(0xB89C62)
SHIELD = [(0, 0), (0.14, 0.1), (0.19, 0.24), (0.19, 0.4), (-0.19, 0.4), (-0.19, 0.24), (-0.14, 0.1)]
CHEVRON = [(0, 0.24), (0.15, 0.13), (0.18, 0.22), (0, 0.34), (-0.18, 0.22), (-0.15, 0.13)]


def flag(colour: Colour) -> Shape:
    """The cloth leans back, so that the camera sees its face."""
    folds = [(0.0, 0.0, 0.13), (0.14, 0.04, 0.11), (0.28, -0.03, 0.07), (0.48, 0.03, 0.0)]
    hems = [((x, y - half * 0.8, 0.42 - half), (x, y + half * 0.8, 0.42 + half)) for x, y, half in folds]
    cloth = mesh([[near[0], far[0], far[1], near[1]] for near, far in zip(hems, hems[1:])], SMOOTH)
    pole = tube([(0, -0.2, 0), (0, -0.11, 0.28), (0, 0.13, 0.58)], 0.02, 4).painted(CREAM)
    return (two_sided(cloth).painted(colour) + pole).moved(-0.12, 0.1)


def turret(colour: Colour) -> Shape:
    """Tall and pointed, with a pennant, or from above it passes for a button."""
    drum = lathe([(0.17, 0), (0.15, 0.36)], 8).painted(STONE)
    door = decal([(-0.045, 0), (0.045, 0), (0.045, 0.15), (0, 0.2), (-0.045, 0.15)], shade(ASH, 0.3))
    roof = lathe([(0.2, 0.34), (0.09, 0.5), (0, 0.78)], 6, 20)
    roof = roof.painted(gradient(shade(colour, 0.6), colour, 0.34, 0.55))
    pennant = flag(CREAM).resized(0.4).moved(0.05, 0.04, 0.74)
    return (drum + door.moved(y=-0.172) + roof + pennant).scaled(z=0.8)


def arms() -> Shape:
    shield = cutout(SHIELD, 0.04).painted(CRIMSON) + decal(CHEVRON, CREAM).moved(y=-0.023)
    spear = block(0.03, 0.03, 0.55).painted(ASH) + spike(0.05, 0.16).moved(z=0.55).painted(STEEL)
    crossed = spear.turned(y=38).moved(-0.2, 0.04).mirrored()
    return (shield + crossed).turned(x=-50).moved(y=-0.18, z=0.08)


def helm() -> Shape:
    bowl = lathe([(0.17, 0), (0.16, 0.16), (0.1, 0.27), (0, 0.33)], 8).painted(STEEL, GLOSSY)
    visor = block(0.2, 0.08, 0.035).moved(y=-0.125, z=0.13).painted(shade(ASH, 0.2))
    sweep = [(0, 0, 0.3), (0.04, 0.02, 0.44), (0.17, 0.05, 0.46), (0.28, 0.06, 0.3)]
    plume = tube(sweep, (0.02, 0.06, 0.07, 0), 5)
    return bowl + visor + plume.painted(CRIMSON)


ON_WALLS = (
    partial(flag, CRIMSON), partial(turret, ROYAL_BLUE), arms,
    partial(flag, ROYAL_BLUE), partial(turret, VERDIGRIS), helm,
)
ON_FLOORS = (chippings(STONE), weed(WEED_BASE, WEED_TIP), litter(STRAW))
