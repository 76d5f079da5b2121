"""A flat-roofed adobe house with a dome and an awning."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, rectangle
from modelling.paint import GLOSSY, gradient, mix, rgb, shade
from modelling.shape import SMOOTH, Shape, join, mesh
from modelling.solids import lathe, sheet, terrace, tube
from models.scenery.colours import BARK, BRASS, IVORY, TERRACOTTA, TIMBER, VERDIGRIS
from models.scenery.forms import bush, upright
from models.scenery.joinery import YARD_HEIGHT, arched, door, window, yard

CLAY = rgb(0xEDBF92)
CLAY_SHADE = rgb(0xC68B62)
CANVAS = rgb(0xC9544F)
STRIPES = 7


def adobe() -> Model:
    casement = window(arched(0.32, 0.44), VERDIGRIS)
    hall = _storey(1.6, 2.3, 1.15) + _dome().moved(0, 0.2, 1.05)
    hall += upright(door(0.56, 0.78, VERDIGRIS, IVORY), 1.14, YARD_HEIGHT, x=0.28)
    hall += upright(casement, 1.14, 0.56, x=-0.38)
    hall += upright(casement, 1.14, 0.56, x=0.36).mirrored().turned(z=180)
    hall += join(upright(casement, 0.79, 0.56, x) for x in (-0.65, 0, 0.65)).turned(z=-90)
    beam = tube([(0, 0, -0.05), (0, 0, 0.13)], 0.045, sides=4, capped=True).painted(BARK)
    hall += join(upright(beam, 1.13, 0.96, x) for x in (-0.54, -0.18, 0.18, 0.54)).around(2)

    wing = _storey(1.2, 1.5, 0.86) + _rug().moved(0.05, -0.1, 0.765) + _jar(0.13).moved(0.26, 0.48, 0.76)
    wing += upright(casement, 0.59, 0.42, x=0.33).mirrored().turned(z=90)
    wing += upright(casement, 0.74, 0.42).turned(z=180)
    stall = _awning().moved(0.83, -0.3) + _jar(0.17).moved(1.1, -1.15, YARD_HEIGHT)
    stall += _jar(0.13).moved(0.72, -1.18, YARD_HEIGHT) + bush(0.13).moved(0.72, -1.18, 0.26)
    return [Part("body", yard() + hall.moved(-0.52, 0.05) + wing.moved(0.72, 0.45) + stall)]


def _storey(width: float, depth: float, height: float) -> Shape:
    steps = [(-0.01, 0), (0, 0.22), (0.02, height - 0.04), (0.05, height), (0.13, height),
             (0.15, height - 0.1), (0.3, height - 0.1)]
    block = terrace(rectangle(width, depth, 0.08), steps).painted(gradient(CLAY_SHADE, CLAY, 0, 0.5))
    block = block.painted(mix(CLAY, IVORY, 0.7), where=lambda face: face.centre.z > height - 0.03)
    return block.painted(CLAY_SHADE, where=lambda face: abs(face.centre.z - height + 0.1) < 0.001)


def _dome() -> Shape:
    drum = lathe([(0.6, 0), (0.6, 0.24), (0.5, 0.28)], 12).painted(IVORY)
    shell = lathe([*arc(0.55, -10, 70, 4, (0, 0.37)), (0, 0.97)], 12, SMOOTH)
    shell = shell.painted(gradient(shade(VERDIGRIS, 0.7), mix(VERDIGRIS, IVORY, 0.15), 0.3, 0.9), GLOSSY)
    finial = lathe([(0.03, 0.92), (0.075, 0.98), (0, 1.05)], 6, SMOOTH).painted(BRASS, GLOSSY)
    return drum + shell + finial


def _awning() -> Shape:
    width = 1.04 / STRIPES
    cloth = Shape()
    for index in range(STRIPES):
        left, right = (index - STRIPES / 2) * width, (index + 1 - STRIPES / 2) * width
        run = [(0.02, 0.84), (-0.34, 0.73), (-0.68, 0.68), (-0.71, 0.59)]
        panels = [[(left, *far), (left, *near), (right, *near), (right, *far)]
                  for far, near in zip(run, run[1:])]
        scallop = [(left, *run[-1]), ((left + right) / 2, -0.72, 0.53), (right, *run[-1])]
        cloth += mesh([*panels, scallop]).painted(IVORY if index % 2 else CANVAS)
    poles = tube([(0.5, -0.66, 0), (0.5, -0.66, 0.74)], 0.03, sides=4, capped=True).mirrored()
    return cloth + poles.painted(TIMBER)


def _rug() -> Shape:
    border = sheet(rectangle(0.56, 0.76)).painted(CANVAS) + sheet(rectangle(0.42, 0.62), 0.003).painted(IVORY)
    return border + sheet(circle(0.19, 4), 0.006).scaled(y=1.45).painted(VERDIGRIS)


def _jar(radius: float) -> Shape:
    jar = lathe([(0.6, 0), (1, 0.9), (0.55, 1.6), (0.7, 1.85)], 7, 70).painted(TERRACOTTA)
    return (jar + sheet(circle(0.66, 7), 1.8).painted(TIMBER)).resized(radius)
