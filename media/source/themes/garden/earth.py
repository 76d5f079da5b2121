"""The soil and rock under the garden."""

import numpy as np

from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import Array, lit, mix, ramp, rgb, smoothstep
from painting.noise import Random, blotches, cells, scattered, seeded
from painting.shapes import band, box, ellipse, leaf, polar, polygon, taper, union
from themes.edges import crag
from themes.garden.floors import GRASS
from themes.garden.hedges import FOLIAGE, FOOTING, FOOTING_JOINT
from themes.surfaces import pave, stony, wandering, wrapped

TOPSOIL = rgb("#87573a")
CLAYS = ((0.42, rgb("#b47c4c")), (0.64, rgb("#d6a468")))  # the depth where each starts
BEDROCK = rgb("#b3a49e")
BEDROCK_DEPTH = 0.82
BURIED_STONE = rgb("#bdb7ae")
ROOT = rgb("#e6c896")
HAZE = rgb("#756f9c")
STRATA = ((0.11, 0.07), (0.27, 0.045), (0.58, 0.13), (0.98, 0.17))
CORNER_DEPTH = 1.36


def cliff(hem: tuple[float, float, float]) -> Shape:
    return crag(seeded("garden cliff", hem), STRATA, (CORNER_DEPTH, *hem, CORNER_DEPTH))


def wavy_depth(canvas: Canvas, random: Random) -> Array:
    """Depth with a wobble that dies away at both ends, where one cliff meets the next."""
    return canvas.y + 0.028 * np.sin(np.pi * canvas.x) * blotches(random, canvas.size, 3, 3)


def paint_strata(canvas: Canvas, random: Random) -> None:
    depth = wavy_depth(canvas, random)
    boulders = cells(seeded("bedrock"), canvas.x, depth, 9, 0.014)
    rock = lit(BEDROCK, 0.08 * boulders.tone - 0.3 * smoothstep(0.022, -0.004, boulders.border))
    canvas.cover(stony(canvas, random, TOPSOIL))
    for start, colour in (*CLAYS, (BEDROCK_DEPTH, rock)):
        canvas.light(-0.16 * smoothstep(start - 0.07, start, depth))
        ledge = 0.13 * smoothstep(start + 0.06, start + 0.02, depth)
        canvas.cover(lit(stony(canvas, random, colour), ledge), smoothstep(start, start + 0.012, depth))
    for x, y in scattered(random, 22) * (0.9, 0.6) + (0.05, 0.22):
        canvas.around(x, y, 0.06).shade(ellipse(0.024, 0.016), random.uniform(-0.22, 0.22))
    canvas.colour[...] = mix(canvas.colour, HAZE, 0.55 * smoothstep(1, 1.6, canvas.y))


def paint_turf(canvas: Canvas, random: Random, depth: float) -> None:
    tongues = [
        taper((x, 0), (x, depth * random.uniform(0.7, 1.25)), 0.095, 0.038) for x in np.arange(0.5, 7) / 7
    ]
    turf = union([band(-1, depth * 0.55), *tongues])
    canvas.pad(turf, lit(GRASS, 0.06 - 0.2 * canvas.y / depth), 0.035, 0.22)


def paint_stone(canvas: Canvas, random: Random, x: float, y: float, radius: float) -> None:
    corners = [polar(radius * random.uniform(0.6, 0.9), angle + 20) for angle in range(0, 360, 60)]
    stone = polygon(corners).grown(radius * 0.3)
    canvas.around(x, y, radius * 2).pad(stone, lit(BURIED_STONE, random.uniform(-0.1, 0.05)), radius * 0.45)


def paint_rooty_cliff(canvas: Canvas, random: Random) -> None:
    paint_strata(canvas, random)
    for x, length in ((0.3, 0.7), (0.45, 0.36), (0.72, 0.52)):
        canvas.pad(wandering(random, x, 0.1, length, 0.026), ROOT, 0.016)
    paint_turf(canvas, random, 0.15)


def paint_stony_cliff(canvas: Canvas, random: Random) -> None:
    paint_strata(canvas, random)
    for x, y, radius in ((0.38, 0.5, 0.125), (0.58, 0.6, 0.07), (0.8, 0.36, 0.05)):
        paint_stone(canvas, random, x, y, radius)
    paint_turf(canvas, random, 0.15)


def paint_ivied_cliff(canvas: Canvas, random: Random) -> None:
    paint_strata(canvas, random)
    paint_stone(canvas, random, 0.2, 0.68, 0.06)
    for x, count in ((0.52, 9), (0.76, 5)):
        for index in reversed(range(count)):
            side = 1 if index % 2 else -1
            window = canvas.around(x + 0.035 * side, 0.18 + 0.065 * index, 0.12)
            blade = leaf(0.07, 0.04).turned(-45 * side).scaled(1 - 0.04 * index)
            window.pad(blade, ramp(random.uniform(0.6, 1), FOLIAGE), 0.02, 0.16)
    paint_turf(canvas, random, 0.15)


def paint_bank(canvas: Canvas, random: Random) -> None:
    canvas.cover(stony(canvas, random, TOPSOIL))
    for x in np.arange(5) / 5:
        stone = ellipse(random.uniform(0.08, 0.1), random.uniform(0.05, 0.08))
        for window in wrapped(canvas, x, 0.2, 0.16):
            window.pad(stone, BURIED_STONE, 0.03)
    canvas.light(-0.3 * smoothstep(0.14, 0.3, canvas.y))
    paint_turf(canvas, random, 0.05)


def paint_rim(canvas: Canvas, random: Random) -> None:
    canvas.cover(FOOTING_JOINT)
    pave(canvas, random, [(left, -0.2, left + 0.5, 0.3) for left in (0, 0.5)], FOOTING, rounding=0.04)
    canvas.shade(box(-1, 0.2, 2, 1), 0.25, blur=0.2)
