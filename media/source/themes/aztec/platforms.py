"""Square-cut platforms of carved stone in two steps, with a stair up the middle of each side."""

from typing import Sequence

from modelling import paint
from modelling.shape import Shape, join
from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random
from painting.shapes import Shape as Figure
from painting.shapes import band, box, square, stroke, union
from themes.ornaments import block, on_both_sides
from themes.stonework import along_wall, lay_courses
from themes.surfaces import stony
from themes.walls import Profile, Ring

TUFF, DARK_STONE = rgb("#949c84"), rgb("#38484a")
TURQUOISE, RED_OCHRE = rgb("#40c4b0"), rgb("#b4583c")
STAIR_FOOT, STAIR_TOP = paint.rgb(0x606450), paint.rgb(0xB8B898)
STEP_INSET, STEP_HEIGHT = 0.23, 0.24
STAIR_HALF_WIDTH = 0.13


def profile(height: float) -> Profile:
    ledge = height - STEP_HEIGHT
    return [Ring(STEP_INSET, height), Ring(STEP_INSET - 0.02, ledge), Ring(0.03, ledge), Ring(0, 0)]


def stairs(case: str, height: float) -> Shape:
    """Each open side of a quarter has half a stair, which the next quarter completes."""
    def tread(y: float, rise: float) -> Shape:
        step = block(STAIR_HALF_WIDTH, 0.12, rise).painted(paint.gradient(STAIR_FOOT, STAIR_TOP, 0, 0.2))
        seen = step.without(lambda face: face.normal.y > 0.5 or face.normal.x < -0.5)
        return seen.moved(STAIR_HALF_WIDTH / 2, y, height - STEP_HEIGHT)

    half = tread(-0.43, 0.09) + tread(-0.31, 0.18)
    sides = ("south", "east") if case == "outer" else (case,)
    return join(on_both_sides(side, half) for side in sides)


def stepped_diamond(step: float, count: int = 3) -> Figure:
    """About the origin. Its bars overlap, so it may be filled but not outlined."""
    halves = [((index + 0.5) * step, (count - index - 0.5) * step) for index in range(count)]
    return union(box(-width, -height, width, height) for width, height in halves)


def fret(top: float, bottom: float) -> Figure:
    """A row of square hooks, three to a cell."""
    corners = [(-0.17, 1), (-0.11, 1), (-0.11, 0), (0.11, 0), (0.11, 0.55), (0, 0.55)]
    hook = stroke([(x, top + y * (bottom - top)) for x, y in corners], 0.018)
    return hook.repeated(1 / 3) | band(bottom - 0.018, bottom + 0.018)


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    """Reliefs, with a pale rim each so that they seem raised whichever way they are turned."""
    def carve(figure: Figure, colour: Array) -> None:
        canvas.shade(figure.grown(0.015), 0.45, blur=0.02)
        canvas.fill(figure, lit(colour, 0.22))
        canvas.fill(figure.grown(-0.014), stony(canvas, random, colour))

    canvas.cover(stony(canvas, random, lit(TUFF, -0.2)))
    carve(stepped_diamond(0.105, 2) - square(0.04), TUFF)
    canvas.fill(square(0.035), TURQUOISE)
    for x, y in ((0.5, 0), (0, 0.5)):
        carve(square(0.11).moved(x, y) - square(0.045).moved(x, y), TUFF)
    carve(stepped_diamond(0.11).moved(0.5, 0.5), TUFF)
    edge = along_wall(canvas, inland)
    edge.pad(band(-1, STEP_INSET + 0.07), lit(stony(canvas, random, TUFF), 0.2), 0.012)


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, ledge, lip, floor = marks
    lay_courses(canvas, random, TUFF, lip, floor + 0.01, 0.17)
    canvas.fill(band(-1, ledge), stony(canvas, random, DARK_STONE))
    canvas.fill(fret(0.06, ledge - 0.04), TURQUOISE)
    canvas.fill(band(ledge, lip + 0.04), stony(canvas, random, RED_OCHRE))
    canvas.shade(box(0.492, ledge, 0.508, lip) | band(ledge - 0.01, ledge + 0.02), 0.35, blur=0.012)
    canvas.light(-0.2 * smoothstep(lip, floor, canvas.y))
