"""Ivory paving and raked gravel, on a terrace above pillars of rock."""

from painting.canvas import Canvas
from painting.colour import rgb
from painting.noise import Random
from painting.shapes import arc, band, box, circle, square, stroke, union
from themes.jade.roofs import LACQUER, PALE_JADE, PLASTER
from themes.paving import grid, inlaid, pinwheel, rippled, slabs
from themes.stonework import rock_face
from themes.surfaces import wandering
from themes.undersides import bare, cliffs, crags

IVORY, CELADON, GRAVEL = rgb("#d8d8bc"), rgb("#bfd4b8"), rgb("#d2d2c0")
KARST, VINE, BLOSSOM, MIST = rgb("#8ca09c"), rgb("#3c7050"), rgb("#ffb8cc"), rgb("#c4e0dc")
STRATA = ((0.08, 0.03), (0.3, 0.03), (0.5, 0.15), (1, 0.14))
HEM = (1.3, 1.6, 1.25, 1.5)
QUATREFOIL = union(circle(0.16).moved(0, 0.17).turned(angle) for angle in range(0, 360, 90)) | square(0.15)

FLOORS = (
    slabs(IVORY, grid(2), 0.07),
    inlaid(IVORY, QUATREFOIL, CELADON),
    rippled(GRAVEL, 6, 0.012),
    slabs(CELADON, pinwheel(0.27)),
)


def paint_peak(canvas: Canvas, random: Random) -> None:
    canvas.cover(rock_face(canvas, random, KARST, 10, stretch=3))
    canvas.pad(band(-1, 0.3), LACQUER, 0.03)
    canvas.fill(box(-0.11, 0.13, 0.11, 0.23).outline(0.012).repeated(1 / 3).moved(0.5, 0), PALE_JADE)


def paint_cloud(canvas: Canvas, random: Random) -> None:
    curls = arc(0.1, -130, 140, 0.024) | arc(0.06, -40, 180, 0.022).moved(0.17, 0.06)
    tail = stroke([(-0.3, 0.12), (0.17, 0.12)], 0.008, 0.024)
    canvas.around(0.48, 0.66, 0.5).pad(curls | tail, PLASTER, 0.015)


def paint_creeper(canvas: Canvas, random: Random) -> None:
    canvas.pad(wandering(random, 0.5, 0.3, 0.65, 0.025), VINE, 0.015)
    for x, y in random.uniform((0.32, 0.36), (0.68, 0.9), (11, 2)):
        canvas.around(x, y, 0.1).pad(circle(0.04), BLOSSOM, 0.015)


CLIFFS = cliffs(crags(STRATA, HEM), paint_peak, (bare, paint_cloud, paint_creeper), IVORY, MIST)
