"""Pillars: fluted, broken and square."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle, rosette
from modelling.paint import gradient, mix
from modelling.shape import FLAT, SMOOTH, Point, Shape, join, mesh
from modelling.solids import at_height, lathe, loft, sheet
from models.details import relief, spot
from models.scenery.colours import (GRANITE_SHADE, LEAF, LEAF_LIGHT, LEAF_SHADE, MARBLE, MARBLE_SHADE,
                                    SANDSTONE, SANDSTONE_SHADE, TERRACOTTA, TIMBER, VERDIGRIS)
from models.scenery.forms import between, bush, placed, plinth, squared, upright

FLUTES = 10
SHAFT_FOOT = 0.22


def pillar() -> Model:
    shaft = _fluted([_section(0.26, SHAFT_FOOT), _section(0.25, 0.65), _section(0.21, 1.28)])
    cushion = lathe([(0.2, 1.2), (0.24, 1.24), (0.21, 1.28), (0.24, 1.36)], 10, SMOOTH).painted(MARBLE)
    scroll = lathe([(0, -0.19), (0.095, -0.21), (0.075, 0), (0.095, 0.21), (0, 0.19)], 7).painted(MARBLE)
    scroll += spot(0.09, 0.09, 6).moved(z=0.205).painted(MARBLE_SHADE)
    scrolls = scroll.turned(x=90).moved(0.26, 0, 1.32).mirrored()
    cap = plinth(0.22, 0.09).moved(z=1.36).painted(MARBLE)
    boss = relief(rosette([0.16, 0.11], 8), 0.025, 0.03).moved(z=1.45).painted(MARBLE_SHADE)
    return [Part("body", _base() + shaft + cushion + scrolls + cap + boss)]


def broken_pillar() -> Model:
    chips = (0.0, 0.0, 0.01, -0.05, -0.05, -0.04, 0.05, 0.05, 0.04, 0.0)
    fracture: list[Point] = []
    for index, (x, y, z) in enumerate(_section(0.25, 0.86)):
        fracture.append((x, y, z - 0.45 * x + 0.1 * y + chips[index % len(chips)]))
    shaft = _fluted([_section(0.26, SHAFT_FOOT), fracture])
    scar = mesh([[fracture[index - 1], point, (0.02, 0, 0.85)] for index, point in enumerate(fracture)], FLAT)
    scar = scar.smoothed(SMOOTH).painted(mix(MARBLE, SANDSTONE, 0.4))
    ends = sheet(rosette([0.15, 0.126], FLUTES), 0.13).painted(MARBLE_SHADE)
    drum = _fluted([_section(0.15, -0.13), _section(0.15, 0.13)]) + ends + ends.turned(x=180)
    drum = drum.turned(x=68, z=40).moved(0.29, -0.3, 0.19)
    leaf = spot(0.14, 0.15, 5).painted(gradient(LEAF_SHADE, LEAF_LIGHT, -0.07, 0.14, axis=1)).turned(x=-25)
    climb = [(-50, 0.28), (-25, 0.33), (-42, 0.42), (-62, 0.48), (-30, 0.54), (-50, 0.64)]
    ivy = join(upright(leaf, 0.285, height).turned(z=angle) for angle, height in climb)
    weeds = bush(0.17).moved(-0.3, -0.28) + bush(0.14).moved(0.33, 0.28)
    return [Part("body", _base() + shaft + scar + drum + ivy + weeds)]


def square_pillar() -> Model:
    profile = [(0.37, 0), (0.37, 0.1), (0.31, 0.14), (0.31, 0.21), (0.24, 0.26), (0.24, 0.88), (0.29, 0.94),
               (0.29, 1.0), (0.25, 1.04)]
    post = squared(profile).painted(SANDSTONE).painted(TERRACOTTA, where=between(0.15, 0.2))
    panel = sheet(rectangle(0.34, 0.52), 0.003).painted(SANDSTONE_SHADE)
    lozenge = relief(circle(0.125, 4), 0.035, 0.05).painted(VERDIGRIS)
    carving = upright(panel + lozenge.moved(y=0.125) + lozenge.moved(y=-0.125), 0.24, 0.55).around(4)
    bowl = lathe([(0.13, 1.04), (0.09, 1.1), (0.22, 1.2), (0.24, 1.29), (0.19, 1.29), (0, 1.24)], 10)
    bowl = bowl.painted(TERRACOTTA).painted(TIMBER, where=between(1.26, 1.28))
    spike = lathe([(0.03, 0), (0.06, 0.09), (0, 0.22)], 3).painted(gradient(LEAF, LEAF_LIGHT, 0, 0.2))
    plant = placed(spike.turned(x=-50), 0.03, 90).around(6) + spike
    return [Part("body", post + carving + bowl + plant.moved(z=1.26))]


def _base() -> Shape:
    ring = lathe([(0.33, 0.11), (0.34, 0.17), (0.27, 0.23), (0.18, 0.23)], 12, SMOOTH)
    return plinth(0.38, 0.12).painted(mix(MARBLE_SHADE, GRANITE_SHADE, 0.3)) + ring.painted(MARBLE)


def _section(radius: float, height: float) -> list[Point]:
    return at_height(rosette([radius, radius * 0.84], FLUTES), height)


def _fluted(rings: list[list[Point]]) -> Shape:
    grooves = {tuple(round(axis, 3) for axis in point[:2]) for ring in rings for point in ring[1::2]}
    return loft(rings, 25).painted(
        lambda point: MARBLE_SHADE if (round(point.x, 3), round(point.y, 3)) in grooves else MARBLE)
