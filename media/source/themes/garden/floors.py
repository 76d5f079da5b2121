"""The garden's four floors, close in brightness so that none seems to have a rule of its own."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import lit, mix, rgb, smoothstep
from painting.noise import Random, billows, blotches, scattered
from painting.shapes import Shape, box, circle, ellipse, polar, taper, union
from themes.surfaces import courses, mark_cell, pave, stony, wandering

GRASS = rgb("#8fba6a")
DRY_GRASS = rgb("#a8c470")
CLOVER = rgb("#79ad62")
MOSS = rgb("#9bad6c")
FLAGSTONE = rgb("#d2caa4")
BRICK, MORTAR = rgb("#cbac88"), rgb("#b19d7a")
SAND = rgb("#ccba88")
WORN_CELL = box(0, 0, 1, 1, 0.16)
SEAM = 0.16


def tuft(random: Random) -> Shape:
    leans = random.uniform(-12, 12) + random.uniform(22, 34) * random.permutation([-1, 0, 1])[:2]
    return union(taper((0, 0), polar(random.uniform(0.05, 0.08), lean), 0.013, 0.003) for lean in leans)


def lawn(canvas: Canvas, random: Random) -> None:
    canvas.cover(mix(GRASS, DRY_GRASS, 0.35 + 0.16 * billows(random, canvas.size, 3)))
    for x, y in sorted(scattered(random, 130), key=lambda point: point[1]):
        blades = tuft(random)
        window = canvas.around(x, y, 0.11)
        window.shade(blades.moved(0.008, 0.012), 0.09, blur=0.012)
        window.shade(blades, -random.uniform(0.02, 0.1))
    for x, y in random.uniform(0.18, 0.82, (random.integers(3), 2)):
        trefoil = union(circle(0.02).moved(*polar(0.022, angle)) for angle in (0, 120, 240))
        canvas.around(x, y, 0.08).pad(trefoil.turned(random.uniform(0, 120)), CLOVER, 0.012, 0.07)
    mark_cell(canvas, SEAM)


def overgrow(canvas: Canvas, random: Random, reach: float) -> None:
    """Lets the lawn creep in from every side. It softens the joins, and marks out the cell."""
    creep = reach * (1 + 0.6 * blotches(random, canvas.size, 4)) + 0.006 * blotches(random, canvas.size, 26)
    inland = -canvas.distance(WORN_CELL) - np.maximum(creep, 0.008)
    canvas.cover(MOSS, 0.4 * smoothstep(reach * 2.5, 0, inland))
    canvas.light(-0.08 * smoothstep(0.025, 0, inland))
    verge = lit(mix(GRASS, DRY_GRASS, 0.35), 0.035 * blotches(random, canvas.size, 24))
    canvas.cover(verge, smoothstep(0.008, -0.008, inland))
    for side in range(4):
        for along in random.uniform(-0.42, 0.42, 3):
            sprout = tuft(random).moved(along, 0.5 - reach / 2).turned(90 * side).moved(0.5, 0.5)
            canvas.fill(sprout, lit(GRASS, random.uniform(-0.04, 0.08)))
    mark_cell(canvas, SEAM)


def flagstones(canvas: Canvas, random: Random) -> None:
    canvas.cover(MOSS)
    pave(canvas, random, [(0, 0, 1, 1)], FLAGSTONE, rounding=0.2, gap=0.035, relief=0.13)
    # Shallow flakes, where the stone has split along its bed.
    flakes = billows(random, canvas.size, 2.5, 3)
    canvas.light(0.025 * smoothstep(0.5, 0.58, flakes) - 0.025 * smoothstep(-0.8, -0.88, flakes))
    crack = wandering(random, random.uniform(0.2, 0.8), 0, random.uniform(0.2, 0.4), 0.012)
    canvas.fill(crack.moved(-0.5, -0.5).turned(90 * random.integers(4)).moved(0.5, 0.5), MOSS, 0.8)
    overgrow(canvas, random, 0.036)


def brick_path(canvas: Canvas, random: Random) -> None:
    canvas.cover(mix(MORTAR, MOSS, 0.5 + 0.5 * blotches(random, canvas.size, 3)))
    pave(canvas, random, courses(4, 2), BRICK, rounding=0.06, gap=0.012, relief=0.08)
    overgrow(canvas, random, 0.022)


def gravel(canvas: Canvas, random: Random) -> None:
    canvas.cover(stony(canvas, random, SAND))
    for x, y in scattered(random, 80):
        pebble = ellipse(0.04, 0.03).scaled(random.uniform(0.5, 1.15)).turned(random.uniform(0, 180))
        colour = lit(SAND, random.uniform(-0.06, 0.1))
        canvas.around(x, y, 0.1).pad(pebble, colour, 0.016, 0.06)
    overgrow(canvas, random, 0.022)
