"""The garden's four floors."""

from painting.canvas import Canvas
from painting.colour import lit, mix, rgb, smoothstep
from painting.noise import Random, billows, blotches, scattered
from painting.shapes import circle, ellipse, polar, taper, union
from themes.surfaces import CELL, courses, mark_cell, pave, stony, wandering

GRASS = rgb("#8fba6a")
DRY_GRASS = rgb("#a8c470")
CLOVER = rgb("#79ad62")
FLAGSTONE = rgb("#d6ceb6")
MOSSY_JOINT = rgb("#94a06f")
BRICK = rgb("#c99c86")
MORTAR = rgb("#ab8f7c")
GRAVEL = rgb("#a9adb0")


def lawn(canvas: Canvas, random: Random) -> None:
    canvas.cover(mix(GRASS, DRY_GRASS, 0.35 + 0.16 * billows(random, canvas.size, 3)))
    for x, y in sorted(scattered(random, 130), key=lambda point: point[1]):
        leans = random.uniform(-12, 12) + random.uniform(22, 34) * random.permutation([-1, 0, 1])[:2]
        blades = union(taper((0, 0), polar(random.uniform(0.05, 0.08), lean), 0.013, 0.003) for lean in leans)
        window = canvas.around(x, y, 0.11)
        window.shade(blades.moved(0.008, 0.012), 0.09, blur=0.012)
        window.shade(blades, -random.uniform(0.02, 0.1))
    for x, y in random.uniform(0.18, 0.82, (random.integers(3), 2)):
        trefoil = union(circle(0.02).moved(*polar(0.022, angle)) for angle in (0, 120, 240))
        canvas.around(x, y, 0.08).pad(trefoil.turned(random.uniform(0, 120)), CLOVER, 0.012, 0.07)
    mark_cell(canvas, 0.15)


def flagstones(canvas: Canvas, random: Random) -> None:
    canvas.cover(stony(canvas, random, MOSSY_JOINT))
    pave(canvas, random, [(0, 0, 1, 1)], FLAGSTONE, rounding=0.11, gap=0.02, relief=0.17)
    # Shallow flakes, where the stone has split along its bed.
    flakes = billows(random, canvas.size, 2.5, 3)
    canvas.light(0.03 * smoothstep(0.5, 0.58, flakes) - 0.03 * smoothstep(-0.8, -0.88, flakes))
    crack = wandering(random, random.uniform(0.2, 0.8), 0, random.uniform(0.15, 0.32), 0.009)
    canvas.shade(crack.moved(-0.5, -0.5).turned(90 * random.integers(4)).moved(0.5, 0.5), 0.15)
    damp = canvas.distance(CELL) + 0.03 * blotches(random, canvas.size, 4)
    canvas.cover(GRASS, 0.7 * smoothstep(-0.012, 0.004, damp + 0.008 * blotches(random, canvas.size, 30)))


def brick_path(canvas: Canvas, random: Random) -> None:
    canvas.cover(MORTAR)
    pave(canvas, random, courses(4, 2), BRICK, rounding=0.05, relief=0.08)
    mark_cell(canvas, 0.2)


def gravel(canvas: Canvas, random: Random) -> None:
    canvas.cover(stony(canvas, random, lit(GRAVEL, -0.04)))
    for x, y in scattered(random, 110):
        pebble = ellipse(random.uniform(0.035, 0.055), random.uniform(0.028, 0.04))
        colour = lit(GRAVEL, random.uniform(-0.03, 0.08))
        canvas.around(x, y, 0.1).pad(pebble.turned(random.uniform(0, 180)), colour, 0.018, 0.06)
    mark_cell(canvas, 0.2)
