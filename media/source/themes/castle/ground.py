"""The courtyard's warm limestone, and the keep below it."""

from modelling.shape import Shape, join
from painting.canvas import Canvas
from painting.colour import lit, rgb
from painting.noise import Random
from painting.shapes import band, box, square
from themes.castle.battlements import GRANITE, hang_banner
from themes.edges import boss, oblong
from themes.paving import cobbles, inlaid, pinwheel, slabs
from themes.stonework import lay_courses
from themes.surfaces import courses
from themes.undersides import bare, cliffs, stepped_face

LIMESTONE, WORN_STONE, ROSY_STONE = rgb("#d6d0ba"), rgb("#bcc8cc"), rgb("#e4b8a0")
DARKNESS, HAZE = rgb("#2c2a40"), rgb("#6c7398")
HEMS = ((1.2, 1.4, 1.4, 1.2), (1.4, 1.6, 1.2, 1.2), (1.2, 1.2, 1.6, 1.4))

FLOORS = (
    slabs(LIMESTONE, pinwheel(0.36)),
    inlaid(LIMESTONE, square(0.33).turned(45), ROSY_STONE),
    cobbles(WORN_STONE, 16),
    slabs(ROSY_STONE, courses(3, 2)),
)


def corbelled_wall(variant: int) -> Shape:
    corbels = join(boss(oblong(x - 0.07, 0.14, x + 0.07, 0.32), 0.1, 0.15) for x in (-0.33, 0, 0.33))
    return stepped_face(HEMS[variant]) + boss(oblong(-0.5, 0.02, 0.5, 0.14), 0.07, 0.06) + corbels


def paint_keep(canvas: Canvas, random: Random) -> None:
    lay_courses(canvas, random, GRANITE, 0, 1.6)
    canvas.shade(band(0.14, 0.36), 0.35, blur=0.04)
    canvas.fill(box(-0.07, 0.14, 0.07, 0.32).repeated(0.33).moved(0.5, 0) | band(0, 0.14), lit(GRANITE, 0.15))


def paint_loophole(canvas: Canvas, random: Random) -> None:
    slit = box(0.465, 0.48, 0.535, 1, 0.03) | box(0.38, 0.64, 0.62, 0.72, 0.03)
    canvas.pad(slit.grown(0.05), lit(GRANITE, 0.2), 0.02)
    canvas.fill(slit, DARKNESS)


def paint_banner(canvas: Canvas, random: Random) -> None:
    hang_banner(canvas, 0.42, 0.65)


CLIFFS = cliffs(corbelled_wall, paint_keep, (paint_loophole, paint_banner, bare), LIMESTONE, HAZE)
