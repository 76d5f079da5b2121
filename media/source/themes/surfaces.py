"""Painted materials that several themes use."""

from typing import Iterable, Iterator

import numpy as np

from painting.canvas import Bounds, Canvas
from painting.colour import Array, lit, smoothstep
from painting.noise import Random, billows, blotches
from painting.shapes import Shape, box, ellipse, stroke

CELL = box(0, 0, 1, 1, 0.06)


def wrapped(canvas: Canvas, x: float, y: float, reach: float) -> Iterator[Canvas]:
    """Windows round a point and its copies a cell to each side, for pictures that tile sideways."""
    for shift in (-1, 0, 1):
        if -reach < x + shift < 1 + reach:
            yield canvas.around(x + shift, y, reach)


def mark_cell(canvas: Canvas, strength: float) -> None:
    """Makes a floor tile countable: a soft bevel, and a seam all round."""
    canvas.light(strength * 0.6 * canvas.bevel(CELL.grown(-0.012), 0.05))
    canvas.light(-strength * smoothstep(-0.024, 0, canvas.distance(CELL)))


def stony(canvas: Canvas, random: Random, colour: Array) -> Array:
    return lit(colour, 0.016 * billows(random, canvas.size, 4, 5))


def grained(canvas: Canvas, random: Random, colour: Array, upright: bool = False) -> Array:
    """Wood, with its grain running across unless it is upright."""
    def streaks(along: float, across: float) -> Array:
        return blotches(random, canvas.size, *((across, along) if upright else (along, across)))

    veins = smoothstep(0.6, 1, np.sin(2.4 * streaks(1.3, 9)))
    return lit(colour, 0.018 * streaks(2, 45) + 0.012 * streaks(1.5, 6) - 0.045 * veins + 0.01)


def courses(rows: int, columns: int, top: float = 0, bottom: float = 1) -> list[Bounds]:
    """Bricks in a running bond over one cell. Alternate rows run half a brick past each side."""
    height, bricks = (bottom - top) / rows, []
    for row in range(rows):
        y = top + row * height
        for left in np.arange(-(row % 2) / 2, columns):
            bricks.append((left / columns, y, (left + 1) / columns, y + height))
    return bricks


def pave(canvas: Canvas, random: Random, slabs: Iterable[Bounds], colour: Array, rounding: float,
         gap: float = 0.01, relief: float = 0.13) -> None:
    for slab in slabs:
        stone = stony(canvas, random, lit(colour, random.uniform(-0.04, 0.04)))
        canvas.emboss(box(*slab, rounding).grown(-gap), stone, 0.035, relief)


def lay_boards(canvas: Canvas, random: Random, boards: Iterable[Bounds], colour: Array,
               relief: float = 0.12) -> None:
    """The grain of each board runs its long way."""
    for left, top, right, bottom in boards:
        tone = lit(colour, random.uniform(-0.4, 0.4) * relief)
        wood = grained(canvas, random, tone, upright=bottom - top > right - left)
        canvas.emboss(box(left, top, right, bottom, 0.02).grown(-0.005), wood, 0.025, relief)


def stud(canvas: Canvas, x: float, y: float, radius: float, colour: Array) -> None:
    canvas.around(x, y, radius * 3).pad(ellipse(radius, radius), colour, radius * 0.8, 0.22)


def wandering(random: Random, x: float, y: float, length: float, radius: float) -> Shape:
    """A line that strays downward and thins out: a root or a crack."""
    sway = np.cumsum(np.cumsum(random.normal(0, length * 0.035, 8))).clip(-0.14, 0.14)
    return stroke(list(zip(x + sway, np.linspace(y, y + length, 8))), radius, radius * 0.25)
