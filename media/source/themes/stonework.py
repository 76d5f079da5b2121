"""Masonry and rock for the sides and tops of walls, and for cliffs."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, lit, smoothstep
from painting.noise import Random, blotches, cells, scattered
from painting.shapes import box
from themes.surfaces import courses, stony
from themes.walls import HALF


def along_wall(canvas: Canvas, inland: Array) -> Canvas:
    """A wall's top, with x running along the wall from the cell's middle and y running in from the edge.

    What is painted on it is mirrored at x = 0 and 0.5 and mitred at corners, so every quarter joins.
    """
    return replace(canvas, x=canvas.x + canvas.y - np.abs(inland - HALF), y=inland)


def lay_courses(canvas: Canvas, random: Random, colour: Array, top: float, bottom: float,
                height: float = 0.2, columns: int = 2) -> None:
    """Blocks that tile sideways."""
    canvas.fill(box(-1, top, 2, bottom), lit(colour, -0.35))
    stone = stony(canvas, random, colour)
    rows = max(1, round((bottom - top) / height))
    tones = random.uniform(-0.08, 0.08, (rows, columns))
    for left, upper, right, lower in courses(rows, columns, top, bottom):
        tone = tones[round((upper - top) / (lower - upper)), int(left % 1 * columns + 0.01)]
        canvas.emboss(box(left, upper, right, lower, 0.035).grown(-0.008), lit(stone, tone), 0.035, 0.18)


def _faceted(colour: Array, border: Array, tone: Array) -> Array:
    return lit(colour, 0.1 * tone + 0.14 * smoothstep(0, 0.09, border) - 0.36 * smoothstep(0.022, 0, border))


def rock_face(canvas: Canvas, random: Random, colour: Array, count: int, stretch: float = 1) -> Array:
    """Tiles sideways. A stretch above 1 makes the stones tall."""
    stones = cells(random, canvas.x, canvas.y / stretch, count, 0.012)
    return _faceted(stony(canvas, random, colour), stones.border, stones.tone)


def rock_top(canvas: Canvas, random: Random, colour: Array, count: int) -> Array:
    """Stones that repeat in quarter turns about the cell's centre, so that a wall's quarters join."""
    points = (scattered(random, count) @ (1, 1j)) / 2
    seeds = np.concatenate([points * 1j**turn for turn in range(4)])
    across = (canvas.x[..., np.newaxis] - seeds.real + HALF) % 1 - HALF
    down = (canvas.y[..., np.newaxis] - seeds.imag + HALF) % 1 - HALF
    distances = np.hypot(across, down)
    nearest = np.sort(distances, axis=-1)
    tones = np.linspace(-1, 1, count)[distances.argmin(axis=-1) % count]
    return _faceted(colour, (nearest[..., 1] - nearest[..., 0]) / 2, tones)


def lay_strata(canvas: Canvas, random: Random, colours: Sequence[Array], thickness: float,
               wobble: float = 0.02) -> None:
    """Beds of each colour in turn. They lie level at both ends, where one picture meets the next."""
    depth = canvas.y + wobble * np.sin(np.pi * canvas.x) * blotches(random, canvas.size, 3, 3)
    for bed in range(int(canvas.y.max() / thickness) + 1):
        start = bed * thickness if bed else -1
        canvas.light(-0.12 * smoothstep(start - 0.05, start, depth))
        colour = stony(canvas, random, colours[bed % len(colours)])
        canvas.cover(colour, smoothstep(start, start + 0.012, depth))
