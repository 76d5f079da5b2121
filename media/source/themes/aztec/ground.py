"""Plazas that the jungle is taking back, and the carved steps below them."""

from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import lit, rgb
from painting.noise import Random
from painting.shapes import band, box, leaf, square
from themes.aztec.platforms import DARK_STONE, RED_OCHRE, TUFF, TURQUOISE, fret, stepped_diamond
from themes.edges import boss, oblong
from themes.paving import cobbles, grid, inlaid, slabs, stained
from themes.stonework import lay_courses
from themes.surfaces import courses
from themes.undersides import bare, cliffs, stepped_face

MOSSY_STONE, PALE_STONE, MOSS = rgb("#bcc49c"), rgb("#dccca0"), rgb("#a0bc80")
VINE, TOOTH, HAZE = rgb("#4c9c48"), rgb("#f4ecd0"), rgb("#3c6458")
HEMS = ((1.05, 1.25, 1.45, 1.25, 1.05), (1.05, 1.3, 1.6, 1.3, 1.05), (1.05, 1.2, 1.2, 1.2, 1.05))

FLOORS = (
    stained(slabs(MOSSY_STONE, courses(2, 1), 0.06), MOSS),
    inlaid(PALE_STONE, stepped_diamond(0.14) - square(0.07), MOSSY_STONE),
    stained(cobbles(MOSSY_STONE, 7), MOSS),
    slabs(PALE_STONE, grid(3)),
)


def steps(variant: int) -> Shape:
    ledges = boss(oblong(-0.5, 0.06, 0.5, 0.36), 0.06, 0.06) + boss(oblong(-0.5, 0.92, 0.5, 1.04), 0.09, 0.1)
    return stepped_face(HEMS[variant]) + ledges


def paint_pyramid(canvas: Canvas, random: Random) -> None:
    lay_courses(canvas, random, lit(TUFF, -0.05), 0.36, 1.6, 0.28)
    canvas.pad(band(-1, 0.36), RED_OCHRE, 0.04)
    canvas.fill(fret(0.14, 0.3), lit(TUFF, 0.3))
    canvas.pad(band(0.91, 1.04), TUFF, 0.03)


def paint_mask(canvas: Canvas, random: Random) -> None:
    face = canvas.around(0.5, 0.65, 0.5)
    face.pad(box(-0.28, -0.22, 0.28, 0.23, 0.06), TURQUOISE, 0.03)
    eyes, mouth = square(0.06, 0.02).moved(0.13, -0.09).paired(), box(-0.18, 0.06, 0.18, 0.18, 0.02)
    face.fill(eyes | mouth, DARK_STONE)
    face.fill(eyes.outline(0.012) | (box(-0.03, 0, 0.03, 0.13).repeated(0.1) & mouth), TOOTH)


def paint_vines(canvas: Canvas, random: Random) -> None:
    for x, count in ((0.3, 10), (0.68, 6)):
        for index in range(count):
            side = 1 if index % 2 else -1
            window = canvas.around(x + 0.04 * side, 0.12 + 0.08 * index, 0.14)
            window.pad(leaf(0.085, 0.045).turned(-40 * side), lit(VINE, random.uniform(-0.2, 0.2)), 0.02)


CLIFFS = cliffs(steps, paint_pyramid, (paint_mask, paint_vines, bare), MOSSY_STONE, HAZE)
