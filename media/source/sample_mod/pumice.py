"""A block of pale, porous stone. OBJ has no vertex colours, so all its shading is in its texture."""

from functools import partial
from random import Random

import numpy as np
from mathutils import Vector

from modelling.outlines import inset, symmetric
from modelling.shape import Face, Point, Shape
from modelling.solids import loft
from models.boxes import HEIGHT
from painting.canvas import Canvas
from painting.colour import ramp, rgb, smoothstep
from painting.noise import billows, cells, seeded
from painting.shapes import circle, ellipse, square
from sample_mod.atlas import Panel

HALF_WIDTH = 0.43
# How far in each ring lies, its height, and how deep its chips may be.
RINGS = [(0.05, 0, 0.01), (0, 0.07, 0.02), (0, 0.25, 0.035), (0, 0.45, 0.035), (0, 0.63, 0.015),
         (0.065, HEIGHT, 0.025)]

BOUNDS = (-0.46, -0.46, 0.46, 0.46)
TOP, FRONT, EAST, WEST = (Panel(left, top, 128, 128, BOUNDS) for top in (0, 128) for left in (0, 128))

CHALK = rgb("#fffdfc")
ASH = rgb("#dcd6e2")
SLATE = rgb("#968ca8")
PORE = rgb("#483e5c")
# The number and radius of each size of pore.
PORES = [(4, 0.056), (13, 0.03), (70, 0.012)]


def pumice() -> Shape:
    random = Random(4)
    outline = symmetric([(0.12, -HALF_WIDTH), (0.34, -HALF_WIDTH), (HALF_WIDTH, -0.34), (HALF_WIDTH, -0.12),
                         (HALF_WIDTH, 0.12), (HALF_WIDTH, 0.34), (0.34, HALF_WIDTH), (0.12, HALF_WIDTH)])
    rings = []
    for distance, height, roughness in RINGS:
        ring: list[Point] = []
        for x, y in inset(outline, distance):
            kept = 1 - max(random.uniform(-0.4, 1), 0) * roughness / HALF_WIDTH
            sag = random.uniform(-0.025, 0.025) if 0 < height < HEIGHT else 0
            ring.append((x * kept, y * kept, height + sag))
        rings.append(ring)
    return loft(rings, crease=25, bottom=True, top=True).mapped(_projected)


def _projected(point: Vector, face: Face) -> tuple[float, float]:
    centre = face.centre
    if abs(face.normal.z) > 0.99 or centre.z > RINGS[-2][1]:
        return TOP.uv(point.x, -point.y)
    down = HEIGHT / 2 - point.z
    if abs(centre.y) > abs(centre.x):
        return FRONT.uv(point.x, down)
    return (EAST if centre.x > 0 else WEST).uv(point.y, down)


def _stone(name: str, canvas: Canvas) -> None:
    """Darker toward its edges and its foot, which parts it from a pale floor."""
    random = seeded("pumice", name)
    grain = billows(random, canvas.size, 7)
    if name == "top":
        shade = 0.1 + 0.65 * smoothstep(-0.07, -0.01, canvas.distance(square(HALF_WIDTH, 0.16)))
    else:
        shade = 0.45 + 0.45 * smoothstep(-0.15, 0.4, canvas.y) + 0.2 * smoothstep(0.3, 0.43, np.abs(canvas.x))
    canvas.cover(ramp(shade + 0.09 * grain, [CHALK, ASH, SLATE]))
    facets = cells(random, canvas.x, canvas.y, 7, 0.01)
    canvas.light(0.035 * facets.tone - 0.1 * smoothstep(0.014, 0, facets.border))

    for x, y, radius in _pores(random):
        patch = canvas.around(x, y, 0.15)
        hollow = ellipse(1.15 * radius, 0.8 * radius) | circle(0.7 * radius).moved(0.3 * radius, 0.4 * radius)
        pore = hollow.turned(random.uniform(0, 360))
        patch.fill(pore.moved(0.003, 0.008).grown(0.003), CHALK, 0.8)
        depth = ramp(0.45 + 0.45 * (patch.y + 0.4 * patch.x) / radius, [PORE, SLATE])
        patch.fill(pore, depth, min(0.45 + 14 * radius, 1))


def _pores(random: np.random.Generator) -> list[tuple[float, float, float]]:
    """The place and radius of each. None touches another."""
    pores: list[tuple[float, float, float]] = []
    for count, usual_radius in PORES:
        wanted = len(pores) + count
        while len(pores) < wanted:
            radius = usual_radius * random.uniform(0.75, 1.15)
            x, y = random.uniform(-1, 1, 2) * (HALF_WIDTH - 2 * radius)
            if all(np.hypot(x - u, y - v) > 1.45 * (radius + other) for u, v, other in pores):
                pores.append((x, y, radius))
    return pores


PAINTERS = {panel: partial(_stone, name)
            for panel, name in ((TOP, "top"), (FRONT, "front"), (EAST, "east"), (WEST, "west"))}
