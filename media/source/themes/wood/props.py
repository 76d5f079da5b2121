"""The loft's clutter. None of it is square and brown, which would pass for a box."""

from modelling.outlines import arc, polar
from modelling.paint import GLOSSY, GLOW, gradient, rgb
from modelling.shape import SMOOTH, Shape, join, mesh
from modelling.solids import box, lathe, torus, tube
from themes.ornaments import block, cutout, decal, propped
from themes.plants import blade

IRON = rgb(0x4A4658)
PEWTER = rgb(0xA9AEBB)
FLAME_LOW, FLAME_HIGH = rgb(0xFFE88A), rgb(0xFF9A28)
STAVE, BARREL_LID = rgb(0xDCA868), rgb(0xDDB57E)
BINDING, RIBBON = rgb(0x34649C), rgb(0xE04848)
STRAW = rgb(0xF0D9A0)
WAX = rgb(0xFFF1D6)
GLAZE, SOIL = rgb(0x6FA8C4), rgb(0x4B3226)
PINE = rgb(0xE3CFA3)


def lantern() -> Shape:
    """It leans back, because the camera looks down and should see the light."""
    foot = block(0.46, 0.34, 0.07, 0.85)
    glass = block(0.32, 0.22, 0.36, 1.25).moved(z=0.07)
    glass = glass.painted(gradient(FLAME_LOW, FLAME_HIGH, 0.1, 0.6), GLOW)
    bars = tube([(0.16, -0.11, 0.07), (0.2, -0.14, 0.43)], 0.028, 3).mirrored()
    hood = block(0.5, 0.3, 0.15, 0.25).moved(z=0.43)
    handle = torus(0.09, 0.025, 7, 3).turned(x=90).moved(z=0.66)
    flame = decal([(0, 0.11), (0.07, 0.2), (0, 0.37), (-0.07, 0.2)], WAX, GLOW).moved(y=-0.14)
    lamp = glass + flame + (foot + bars + hood + handle).painted(PEWTER)
    return propped(lamp.resized(1.1), 28).moved(y=-0.2, z=0.06)


def barrel() -> Shape:
    """On its side between two chocks, where its belly and hoops show."""
    profile = [(0, -0.36), (0.2, -0.38), (0.25, -0.25), (0.27, -0.17), (0.29, 0)]
    staves = lathe([*profile, *((radius, -z) for radius, z in profile[-2::-1])], 9, 35).painted(STAVE)
    hooped = staves.painted(IRON, where=lambda face: 0.17 < abs(face.centre.z) < 0.25)
    cask = hooped.painted(BARREL_LID, where=lambda face: abs(face.normal.z) > 0.9).turned(y=90)
    chocks = block(0.56, 0.08, 0.1, 0.95).moved(y=-0.22).around(2).painted(PINE)
    return (cask.without_underside().moved(z=0.3) + chocks).turned(z=15)


def book() -> Shape:
    cover = block(0.86, 0.58, 0.04).painted(BINDING)
    leaves = cutout([(0, 0.04), (0.39, 0.04), (0.37, 0.08), (0.12, 0.13), (0, 0.08)], 0.5).painted(WAX)
    line = mesh([[(0.12, 0, 0.134), (0.32, 0, 0.094), (0.32, 0.035, 0.094), (0.12, 0.035, 0.134)]])
    script = join(line.moved(y=0.1 * row - 0.17) for row in range(4)).painted(IRON)
    ribbon = block(0.05, 0.62, 0.09).moved(y=-0.07).painted(RIBBON)
    return propped(cover + (leaves + script).mirrored() + ribbon, 14).moved(z=0.07)


def teapot() -> Shape:
    belly = lathe([(0.17, 0), (0.28, 0.14), (0.25, 0.3), (0.14, 0.38)], 9, SMOOTH).painted(WAX, GLOSSY)
    lid = lathe([(0.15, 0.38), (0.035, 0.44), (0.06, 0.5), (0, 0.53)], 6, SMOOTH)
    bends = [(0.22, 0, 0.12), (0.37, 0, 0.2), (0.41, 0, 0.34), (0.5, 0, 0.4)]
    spout = tube(bends, (0.08, 0.06, 0.045, 0.035), 4)
    handle = tube([(x, 0, z) for x, z in arc(0.14, 60, 290, 4, centre=(-0.3, 0.22))], 0.036, 4)
    return propped(belly + (lid + spout + handle).painted(GLAZE, GLOSSY), 20).moved(y=-0.08, z=0.04)


def candle(height: float) -> Shape:
    wax = lathe([(0.058, 0), (0.055, height), (0, height - 0.008)], 6, crease=70).painted(WAX)
    flame = lathe([(0, 0), (0.045, 0.045), (0, 0.15)], 5)
    return wax + flame.painted(gradient(FLAME_LOW, FLAME_HIGH, 0, 0.06), GLOW).moved(z=height)


def candles() -> Shape:
    dish = lathe([(0.21, 0), (0.25, 0.035), (0, 0.012)], 9).scaled(y=0.65).painted(PEWTER)
    row = join(candle(height).moved(x) for x, height in ((-0.135, 0.15), (0, 0.25), (0.135, 0.19)))
    return (dish + propped(row, 22).moved(y=-0.03)).resized(1.8).moved(y=-0.08)


def potted_plant() -> Shape:
    pot = lathe([(0.075, 0), (0.12, 0.09), (0.1, 0.15), (0.08, 0.14)], 8).painted(GLAZE)
    leaves = blade(0.23, 0.05, 0.09).around(5) + blade(0.13, 0.04, 0.17).turned(z=30).around(4)
    soil = lathe([(0.08, 0.14), (0, 0.14)], 8).painted(SOIL)
    plant = (pot + soil).scaled(z=1.3) + leaves.turned(x=-12).moved(z=0.19)
    return propped(plant.resized(1.85), 18).moved(y=-0.2, z=0.03)


def shaving() -> Shape:
    spiral = [polar(0.08 - 0.007 * step, 55 * step) for step in range(10)]
    ribbon = [
        [(x0, y0, 0.002), (x1, y1, 0.002), (x1 * 0.72, y1 * 0.72, 0.025), (x0 * 0.72, y0 * 0.72, 0.025)]
        for (x0, y0), (x1, y1) in zip(spiral, spiral[1:])
    ]
    return mesh(ribbon, SMOOTH).painted(PINE)


def straw() -> Shape:
    stalk = tube([(-0.075, 0.02, 0.008), (0.075, 0.02, 0.016)], 0.008, 3).painted(STRAW)
    return join(stalk.turned(z=angle) for angle in (0, 40, 155))


def offcuts() -> Shape:
    chip = box(0.08, 0.032, 0.02).without_underside().moved(z=0.01).painted(PINE)
    return chip.moved(y=0.03) + chip.resized(0.7).turned(z=50).moved(0.02, -0.035)
