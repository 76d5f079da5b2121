"""The cave's pale clay, and the stalactites that hang below it."""

from painting.canvas import Canvas
from painting.colour import lit, rgb
from painting.noise import Random
from painting.shapes import box, polygon
from themes.cave.ridges import BASALT
from themes.paving import cobbles, gritty, rippled, stained
from themes.stonework import rock_face
from themes.surfaces import wandering
from themes.undersides import bare, cliffs, crags

CLAY, SILT, SHALE, LICHEN = rgb("#c2b2a2"), rgb("#c6b8a4"), rgb("#bab2a6"), rgb("#a0b8a0")
AQUA, HAZE = rgb("#5ff0c8"), rgb("#2f3558")
STRATA = ((0.1, 0.06), (0.34, 0.15), (0.6, 0.08), (0.82, 0.14))
HEM = (1.0, 1.6, 0.98, 1.45)

FLOORS = (
    gritty(CLAY, 9),
    cobbles(SILT, 5, relief=0.12),
    stained(cobbles(SHALE, 14), LICHEN),
    rippled(CLAY, 3, 0.05),
)


def paint_rock(canvas: Canvas, random: Random) -> None:
    canvas.cover(rock_face(canvas, random, lit(BASALT, 0.12), 9, stretch=1.8))


def paint_crystals(canvas: Canvas, random: Random) -> None:
    shard = polygon([(-0.035, 0), (-0.06, -0.22), (0, -0.32), (0.06, -0.22), (0.035, 0)])
    window = canvas.around(0.5, 0.66, 0.5)
    window.fill(shard, AQUA, 0.5, blur=0.18)
    for angle, size in ((-40, 0.75), (35, 0.85), (-4, 1.15)):
        window.pad(shard.scaled(size).turned(angle), AQUA, 0.02)
        window.shade((shard & box(0, -1, 1, 1)).scaled(size).turned(angle), 0.25)


def paint_vein(canvas: Canvas, random: Random) -> None:
    vein = wandering(random, 0.45, 0.15, 0.8, 0.02)
    canvas.fill(vein, AQUA, 0.4, blur=0.07)
    canvas.fill(vein, AQUA, 0.8)


CLIFFS = cliffs(crags(STRATA, HEM), paint_rock, (paint_crystals, bare, paint_vein), CLAY, HAZE)
