"""The loft's clutter. It is all small and round, so that none of it passes for a box."""

from modelling.outlines import polar
from modelling.paint import GLOW, gradient, rgb
from modelling.shape import SMOOTH, Shape, join, mesh
from modelling.solids import box, lathe, tube
from themes.plants import blade

IRON = rgb(0x4A4658)
PEWTER = rgb(0xA9AEBB)
FLAME_LOW, FLAME_HIGH = rgb(0xFFE88A), rgb(0xFF9A28)
STAVE, BARREL_LID = rgb(0xB98553), rgb(0xDDB57E)
SACKING_LOW, SACKING_HIGH = rgb(0xC4A068), rgb(0xEDD49E)
TWINE = rgb(0x7A4E2E)
HEMP_LOW, HEMP_HIGH = rgb(0xB89458), rgb(0xF0D9A0)
WAX = rgb(0xFFF1D6)
GLAZE, SOIL = rgb(0x6FA8C4), rgb(0x4B3226)
PINE = rgb(0xE3CFA3)


def lantern() -> Shape:
    """Its hood is small, because the camera looks down and should see the light."""
    foot = lathe([(0.15, 0), (0.1, 0.045)], 6).painted(IRON)
    glass = lathe([(0.1, 0.04), (0.175, 0.13), (0.075, 0.245)], 6)
    hood = lathe([(0.085, 0.24), (0.035, 0.275), (0, 0.28)], 6).painted(IRON)
    bar = tube([(0, 0.1, 0.04), (0, 0.178, 0.13), (0, 0.078, 0.245)], 0.011, 3).around(3)
    handle = tube([(-0.045, 0, 0.26), (-0.04, 0, 0.33), (0.04, 0, 0.33), (0.045, 0, 0.26)], 0.011, 3)
    lit_glass = glass.painted(gradient(FLAME_HIGH, FLAME_LOW, 0.08, 0.24), GLOW)
    return foot + lit_glass + hood + (bar + handle).painted(IRON)


def barrel() -> Shape:
    profile = [(0.15, 0), (0.18, 0.07), (0.19, 0.11), (0.19, 0.23), (0.18, 0.27), (0.15, 0.34), (0.125, 0.32)]
    staves = lathe(profile, 9).painted(STAVE)
    hooped = staves.painted(PEWTER, where=lambda face: 0.06 < abs(face.centre.z - 0.17) < 0.1)
    return hooped + lathe([(0.125, 0.32), (0, 0.32)], 9).painted(BARREL_LID)


def sacks() -> Shape:
    profile = [(0.14, 0), (0.175, 0.1), (0.12, 0.2), (0.04, 0.245), (0.085, 0.32), (0, 0.28)]
    sack = lathe(profile, 6, SMOOTH).painted(gradient(SACKING_LOW, SACKING_HIGH, 0, 0.2))
    sack = sack.painted(gradient(TWINE, SACKING_HIGH, 0.245, 0.33), where=lambda face: face.centre.z > 0.25)
    return sack.moved(-0.08, 0.04) + sack.resized(0.75).turned(y=14, z=-30).moved(0.125, -0.07, 0.005)


def rope() -> Shape:
    path = [(*polar(0.21 - 0.008 * step, 51 * step), 0.035 + 0.0075 * step) for step in range(14)]
    coil = tube([(0.13, -0.22, 0.03), *path], 0.042, 4)
    return coil.painted(gradient(HEMP_LOW, HEMP_HIGH, 0.02, 0.13))


def candle(height: float) -> Shape:
    wax = lathe([(0.058, 0), (0.055, height), (0, height - 0.008)], 6, crease=70).painted(WAX)
    flame = lathe([(0, 0), (0.045, 0.045), (0, 0.15)], 5)
    return wax + flame.painted(gradient(FLAME_LOW, FLAME_HIGH, 0, 0.06), GLOW).moved(z=height)


def candles() -> Shape:
    dish = lathe([(0.17, 0), (0.22, 0.035), (0, 0.012)], 9).painted(IRON)
    heights = enumerate((0.19, 0.13, 0.08))
    return dish + join(candle(height).moved(y=0.1).turned(z=120 * turn) for turn, height in heights)


def potted_plant() -> Shape:
    pot = lathe([(0.075, 0), (0.12, 0.09), (0.1, 0.15), (0.08, 0.14)], 8).painted(GLAZE)
    leaves = blade(0.23, 0.05, 0.09).around(5) + blade(0.13, 0.04, 0.17).turned(z=30).around(4)
    return pot + lathe([(0.08, 0.14), (0, 0.14)], 8).painted(SOIL) + leaves.moved(z=0.14)


def shaving() -> Shape:
    spiral = [polar(0.08 - 0.007 * step, 55 * step) for step in range(10)]
    ribbon = [
        [(x0, y0, 0.002), (x1, y1, 0.002), (x1 * 0.72, y1 * 0.72, 0.025), (x0 * 0.72, y0 * 0.72, 0.025)]
        for (x0, y0), (x1, y1) in zip(spiral, spiral[1:])
    ]
    return mesh(ribbon, SMOOTH).painted(PINE)


def straw() -> Shape:
    stalk = tube([(-0.075, 0.02, 0.008), (0.075, 0.02, 0.016)], 0.008, 3).painted(HEMP_HIGH)
    return join(stalk.turned(z=angle) for angle in (0, 40, 155))


def offcuts() -> Shape:
    chip = box(0.08, 0.032, 0.02).without_underside().moved(z=0.01).painted(PINE)
    return chip.moved(y=0.03) + chip.resized(0.7).turned(z=50).moved(0.02, -0.035)
