"""The look that the editor's icons share: flat cream strokes, and at most one accent.

A unit is one pixel on the toolbar, from -12 to 12, so a stroke along whole numbers is crisp there.
"""

from dataclasses import dataclass
from typing import Callable

from painting.canvas import Canvas
from painting.colour import Array, rgb
from painting.shapes import Point, Shape, polygon, stroke

SIZE = 96
BOUNDS = (-12, -12, 12, 12)
PEN = 1.0

CREAM = rgb("#f4ecdc")
AMBER = rgb("#ffb638")


@dataclass(frozen=True)
class Icon:
    main: Shape
    accent: Shape | None = None
    colour: Array | None = None  # of the main shape, if it is not cream


def line(*points: Point) -> Shape:
    return stroke(points, PEN)


def loop(*points: Point) -> Shape:
    return line(*points, points[0])


def solid(*points: Point) -> Shape:
    return polygon(points).grown(PEN)


def arrowhead() -> Shape:
    """Points up, with the middle of its base at the origin."""
    return solid((-3, 0), (0, -3.5), (3, 0))


def paint(draw: Callable[[], Icon]) -> Canvas:
    icon = draw()
    colour = CREAM if icon.colour is None else icon.colour
    canvas = Canvas.blank(SIZE, SIZE, BOUNDS)
    # Filtering blends in the colour of clear pixels, so they match the strokes.
    canvas.colour[...] = colour
    canvas.fill(icon.main, colour)
    if icon.accent is not None:
        canvas.fill(icon.accent, AMBER)
    return canvas
