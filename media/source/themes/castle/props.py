"""Flags, turrets and arms for the battlements."""

from functools import partial

from modelling.outlines import symmetric
from modelling.paint import GLOSSY, Colour, gradient, rgb, shade
from modelling.shape import SMOOTH, Shape, join, mesh
from modelling.solids import lathe, tube
from themes.ornaments import block, chippings, cutout, decal, litter, plinth, propped, spike, weed

CRIMSON, ROYAL_BLUE, CREAM = rgb(0xDC3C46), rgb(0x3F6FD8), rgb(0xFBE9B8)
VERDIGRIS = rgb(0x48A890)
STONE, STEEL, ASH = rgb(0xC8C0B4), rgb(0xE4EAF4), rgb(0x7A5236)
WEED_BASE, WEED_TIP, STRAW = rgb(0x5C8C4A), rgb(0x9CBE68), rgb(0xB89C62)
SHIELD = [(0, 0), (0.14, 0.1), (0.19, 0.24), (0.19, 0.4), (-0.19, 0.4), (-0.19, 0.24), (-0.14, 0.1)]
CHEVRON = [(0, 0.24), (0.15, 0.13), (0.18, 0.22), (0, 0.34), (-0.18, 0.22), (-0.15, 0.13)]


def flag(colour: Colour) -> Shape:
    """A swallowtail with a pale stripe. It leans back, so that the camera sees its face."""
    def stripe(low: float, high: float, low_end: float, high_end: float) -> Shape:
        folds = [(0.0, 0.0), (0.2, 0.05), (0.4, -0.04)]
        hems = [((x, y, low), (x, y, high)) for x, y in folds]
        hems.append(((low_end, 0.03, low), (high_end, 0.03, high)))
        return mesh([[near[0], far[0], far[1], near[1]] for near, far in zip(hems, hems[1:])], SMOOTH)

    cloth = (stripe(0.32, 0.47, 0.66, 0.5) + stripe(0.57, 0.72, 0.5, 0.66)).painted(colour)
    cloth += stripe(0.47, 0.57, 0.5, 0.5).painted(CREAM)
    pole = tube([(0, 0, 0), (0, 0, 0.76)], 0.03, 4) + spike(0.055, 0.1).moved(z=0.74)
    return (plinth(0.15, 0.14, STONE) + propped(cloth + pole.painted(CREAM), 25)).moved(-0.22, -0.12)


def turret(colour: Colour) -> Shape:
    """As wide as the wall's walk. It leans back, or from above it is all roof and passes for a button."""
    drum = lathe([(0.36, -0.12), (0.31, 0.4), (0.37, 0.46)], 10)
    drum = drum.painted(gradient(shade(STONE, 0.7), STONE, 0, 0.3))
    arch = decal([(-0.07, 0), (0.07, 0), (0.07, 0.17), (0, 0.24), (-0.07, 0.17)], shade(ASH, 0.2))
    windows = join(arch.moved(y=-0.345, z=0.1).turned(z=angle) for angle in (-54, 0, 54))
    roof = lathe([(0.39, 0.44), (0.17, 0.63), (0, 0.88)], 10, 20)
    roof = roof.painted(gradient(shade(colour, 0.6), colour, 0.44, 0.7))
    return propped(drum + windows + roof, 14).moved(y=-0.14, z=0.03)


def arms() -> Shape:
    shield = cutout(SHIELD, 0.04).painted(CRIMSON) + decal(CHEVRON, CREAM).moved(y=-0.023)
    spear = block(0.03, 0.03, 0.55).painted(ASH) + spike(0.05, 0.16).moved(z=0.55).painted(STEEL)
    crossed = spear.turned(y=38).moved(-0.2, 0.04).mirrored()
    return propped((shield + crossed).resized(1.5), 45).moved(y=-0.3, z=0.14)


def helm() -> Shape:
    bowl = lathe([(0.27, 0), (0.26, 0.3), (0.17, 0.46), (0, 0.53)], 8).turned(z=22.5).painted(STEEL, GLOSSY)
    slits = symmetric([(0.035, 0.05), (0.035, 0.22), (0.17, 0.22), (0.17, 0.3)])
    visor = decal(slits, shade(ASH, 0.1)).moved(y=-0.255)
    sweep = [(0, 0, 0.48), (0.06, 0, 0.64), (0.27, 0, 0.64), (0.44, 0, 0.38)]
    plume = tube(sweep, (0.03, 0.09, 0.11, 0), 5).painted(CRIMSON)
    return plinth(0.33, 0.1, STONE) + propped(bowl + visor + plume, 25).moved(y=-0.08, z=0.14)


ON_WALLS = (
    partial(flag, CRIMSON), partial(turret, ROYAL_BLUE), arms,
    partial(flag, ROYAL_BLUE), partial(turret, VERDIGRIS), helm,
)
ON_FLOORS = (chippings(STONE), weed(WEED_BASE, WEED_TIP), litter(STRAW))
