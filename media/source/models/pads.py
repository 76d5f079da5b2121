"""Floor pads that send a traveller somewhere else."""

from math import pi, sin

from modelling.model import Model, Part
from modelling.outlines import polar, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, WHITE, Colour, Material, radial, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape, join, mesh
from modelling.solids import at_height, lathe, loft, sheet, terrace, tube
from models.details import ring
from models.palette import CREAM, DANGER, GOLD, GOLD_DARK, LUSTROUS, STEEL, STEEL_LIGHT, WARNING

PADDING = rgb(0x1F7BF2)
CANVAS = rgb(0x1E2140)
CANVAS_LIGHT = rgb(0x596099)
LENS_EDGE = rgb(0x585858)
DUSK = rgb(0x9A5CF5)
DUSK_DEEP = rgb(0x2A1670)
BEAM = Material("tint_beam", glow=1.0)

PAD_HEIGHT = 0.04
# Name, radius, greatest width and height.
HOOPS = [("hoop_low", 0.46, 0.125, 0.3), ("hoop_middle", 0.38, 0.11, 0.74), ("hoop_high", 0.28, 0.095, 1.18)]
HOOP_SWEEP = 300
# Size, orbit and height. Each passes above or below the symbol, as the camera sees it.
SPARKS = [(0.14, 0.36, 1.25), (0.11, 0.26, 1.05), (0.14, 0.45, 0.12)]
MAT_HEIGHT = 0.11
FRAME_SIDES = 12


def teleporter() -> Model:
    """Hoops of light and sparks float over a pad."""
    kerb = lathe([(0.48, 0), (0.41, PAD_HEIGHT)], 8, FLAT).painted(WHITE, BEAM)
    lens = lathe([(0.41, PAD_HEIGHT), (0, PAD_HEIGHT)], 8).painted(radial(WHITE, LENS_EDGE, 0.36), BEAM)
    base = (kerb + lens).turned(z=22.5)
    hoops = [Part(name, _hoop(radius, width).moved(z=height)) for name, radius, width, height in HOOPS]
    sparks = join(_spark(size).moved(orbit, 0, height).turned(z=120 * index)
                  for index, (size, orbit, height) in enumerate(SPARKS))
    return [Part("base", base), *hoops, Part("sparks", sparks),
            Part("symbol", pivot=(0, 0, PAD_HEIGHT + 0.004))]


def _hoop(radius: float, width: float) -> Shape:
    """Thins away toward the camera, where it would cover the symbol or a traveller's face."""
    steps = 9
    spokes = []
    for step in range(steps + 1):
        angle = 90 + HOOP_SWEEP * (step / steps - 0.5)
        breadth = width * sin(pi * step / steps) ** 0.6 if step < steps else 0
        spokes.append([(*polar(radius - breadth * share, angle), 0) for share in (0, 0.65, 1)])

    def band(edge: int) -> Shape:
        pairs = zip(spokes, spokes[1:])
        return mesh([start[edge], end[edge], end[edge + 1], start[edge + 1]] for start, end in pairs)

    return band(0).painted(WHITE, BEAM) + band(1).painted(WHITE, GLOW)


def _spark(size: float) -> Shape:
    return sheet(rosette([size, size * 0.3], 4)).painted(WHITE, GLOW)


def travelpoint() -> Model:
    """Square and flat, so that an area of them joins up. A compass rose turns on it."""
    kerb = terrace(rectangle(0.98, 0.98, chamfer=0.1), [(0, 0), (0.015, 0.025), (0.055, 0.025)], FLAT,
                   top=False)
    field = loft([at_height(rectangle(0.88, 0.88, chamfer=0.07), 0.022), [(0, 0, 0.022)] * 8], FLAT)
    base = kerb.painted(CREAM, GLOSSY) + field.painted(radial(DUSK, DUSK_DEEP, 0.5), LUSTROUS)
    base += ring(0.33, 0.28, 16).moved(z=0.026).painted(GOLD, LUSTROUS)
    swirl = _compass_point(0.29, GOLD, GOLD_DARK).turned(z=45).around(4)
    swirl += join(_compass_point(0.43, WHITE, STEEL).turned(z=angle) for angle in (90, 180, 270))
    swirl += _compass_point(0.43, DANGER, shade(DANGER, 0.45))
    return [Part("base", base), Part("swirl", swirl.moved(z=0.034), (0, 0, 0.034))]


def _compass_point(length: float, light: Colour, dark: Colour) -> Shape:
    """Points north. A longer one has a higher ridge, and so lies over a shorter."""
    half = mesh([[(0, 0, length * 0.08), (0.095, 0.095, 0), (0, length, 0)]])
    return half.painted(dark, GLOW) + half.scaled(x=-1).painted(light, GLOW)


def trampoline() -> Model:
    frame = lathe([(0.495, 0.07), (0.47, 0.14), (0.41, MAT_HEIGHT)], FRAME_SIDES, SMOOTH)
    leg = tube([(0.58, 0, 0), (0.45, 0, 0.11)], 0.04, 3).painted(STEEL_LIGHT, GLOSSY)
    spring = sheet(rectangle(0.12, 0.04), MAT_HEIGHT - 0.004).moved(x=0.365).painted(WHITE, GLOSSY)
    base = frame.painted(PADDING, GLOSSY) + leg.turned(z=45).around(4) + spring.around(FRAME_SIDES)
    # The floor shows between the springs, and the mat sags.
    mat = lathe([(0.325, MAT_HEIGHT), (0, MAT_HEIGHT - 0.015)], FRAME_SIDES)
    mat = mat.painted(radial(CANVAS_LIGHT, CANVAS, 0.33), GLOSSY)
    mat += sheet(rosette([0.2, 0.09], 5), MAT_HEIGHT).painted(WARNING, LUSTROUS)
    return [Part("base", base), Part("mat", mat)]
