"""The loft's four floors. All are sea green or sage, so that brown boxes and blue steel stand out."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import lit, rgb, smoothstep
from painting.noise import Random, blotches
from painting.shapes import ellipse, square
from themes.surfaces import CELL, lay_boards, mark_cell, pave, stud

BOARD_PAINT = rgb("#80bdb0")
BARE_WOOD = rgb("#c4b79c")
NAIL = rgb("#66807f")
LIMED_ASH = rgb("#a6cfb4")
RUG, RUG_PATTERN = rgb("#78b8ae"), rgb("#d3d6b0")
SLATE = rgb("#a2c9b6")


def painted_boards(canvas: Canvas, random: Random) -> None:
    canvas.cover(lit(BOARD_PAINT, -0.17))
    boards = [(0, row / 3, 1, (row + 1) / 3) for row in range(3)]
    lay_boards(canvas, random, boards, BOARD_PAINT, relief=0.095)
    wear = blotches(random, canvas.size, 4, 40) + 0.8 * blotches(random, canvas.size, 2)
    canvas.cover(BARE_WOOD, 0.28 * smoothstep(1.3, 2.4, wear))
    rows = (np.arange(3) + 0.5) / 3
    if random.random() < 0.5:
        knot = canvas.around(random.uniform(0.25, 0.75), random.choice(rows), 0.15)
        knot.shade(ellipse(0.075, 0.038).outline(0.005) | ellipse(0.032, 0.016), 0.1, blur=0.007)
    for y in rows:
        for x in (0.085, 0.915):
            stud(canvas, x, y, 0.014, NAIL)
    mark_cell(canvas, 0.26)


def parquet(canvas: Canvas, random: Random) -> None:
    canvas.cover(lit(LIMED_ASH, -0.18))
    for start in (0, 0.25):
        across = [(corner, corner + start, corner + 0.5, corner + start + 0.25) for corner in (0, 0.5)]
        upright = [(x + start, 0.5 - x, x + start + 0.25, 1 - x) for x in (0, 0.5)]
        lay_boards(canvas, random, across + upright, LIMED_ASH, relief=0.07)
    mark_cell(canvas, 0.24)


def rug(canvas: Canvas, random: Random) -> None:
    weave = np.sin(canvas.x * 48 * np.pi) * np.sin(canvas.y * 48 * np.pi)
    canvas.cover(RUG)
    diamonds = (square(0.19).outline(0.016) | square(0.07)).turned(45).moved(0.5, 0.5)
    canvas.fill(diamonds | CELL.grown(-0.11).outline(0.014), RUG_PATTERN, 0.5, blur=0.008)
    canvas.light(0.035 * weave + 0.014 * blotches(random, canvas.size, 4, 40))
    mark_cell(canvas, 0.2)


def slates(canvas: Canvas, random: Random) -> None:
    canvas.cover(lit(SLATE, -0.16))
    tiles = [(x, y, x + 0.5, y + 0.5) for x in (0, 0.5) for y in (0, 0.5)]
    pave(canvas, random, tiles, SLATE, rounding=0.05, gap=0.006, relief=0.08)
    mark_cell(canvas, 0.26)
