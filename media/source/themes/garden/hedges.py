"""Clipped hedges that grow from a stone footing."""

from typing import Sequence

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, ramp, rgb, smoothstep
from painting.noise import Random, scattered, seeded
from painting.shapes import band, leaf
from themes.surfaces import pave, wrapped
from themes.walls import Profile, Ring

FOLIAGE = [rgb("#1f6140"), rgb("#2e7f45"), rgb("#42964c"), rgb("#70b658")]
FOOTING = rgb("#d3ccb8")
FOOTING_JOINT = rgb("#847f72")
LEAF_REACH = 0.095


def profile(height: float) -> Profile:
    return [
        Ring(0.17, height, 0.08, is_smooth=True),
        Ring(0.08, height - 0.035, 0.15, is_smooth=True),
        Ring(0.035, height - 0.13, 0.18, is_smooth=True),
        Ring(0.06, 0.16, 0.15),
        Ring(0.02, 0.16),
        Ring(0, 0.135),
        Ring(0, 0),
    ]


def paint_leaf(window: Canvas, angle: float, tone: float) -> None:
    shape = leaf(0.062, 0.032).grown(0.006).turned(angle)
    window.shade(shape.grown(0.006), 0.17, blur=0.018)
    towards_tip = window.y * np.cos(np.radians(angle)) - window.x * np.sin(np.radians(angle))
    window.fill(shape, ramp(tone + 1.7 * towards_tip, FOLIAGE))


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    """Leaves that cross the border are the same in every quarter and repeat in quarter turns, so all join."""
    canvas.cover(FOLIAGE[1])
    shared = seeded("hedge top")
    for x, y in shared.permutation(scattered(shared, 44)) / 2:
        is_inside = max(abs(x - 0.25), abs(y - 0.25)) < 0.25 - LEAF_REACH * 0.8
        source = random if is_inside else shared
        angle, tone = source.uniform(0, 360), source.uniform(0.42, 0.8)
        for turn, (across, down) in enumerate([(x, y), (-y, x), (-x, -y), (y, -x)]):
            window = canvas.around((across + 0.25) % 1 - 0.25, (down + 0.25) % 1 - 0.25, LEAF_REACH)
            paint_leaf(window, angle + 90 * turn, tone)
    canvas.light(0.16 * smoothstep(0.45, 0.17, inland))


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, _, shoulder, soil, _, footing_face, floor = marks
    canvas.cover(FOLIAGE[1])
    for x, y in sorted(scattered(random, int(190 * soil)) * (1, soil), key=lambda point: -point[1]):
        angle = random.uniform(-50, 50) * (1 + 2 * float(smoothstep(shoulder, 0, y)))
        tone = random.uniform(0.42, 0.8) - 0.2 * float(smoothstep(shoulder / 2, soil, y))
        for window in wrapped(canvas, x, y, LEAF_REACH):
            paint_leaf(window, angle, tone)
    canvas.light(0.16 * smoothstep(shoulder, 0.08, canvas.y) - 0.35 * smoothstep(shoulder, soil, canvas.y))

    canvas.fill(band(soil, floor + 1), FOOTING_JOINT)
    blocks = [(left, soil - 0.004, left + 0.5, floor + 0.02) for left in (-0.25, 0.25, 0.75)]
    # One stone lies across the seam of the picture, so every stone is drawn alike.
    for block in blocks:
        pave(canvas, seeded("footing"), [block], FOOTING, rounding=0.04, gap=0.008)
    canvas.light(-0.25 * smoothstep(footing_face, floor, canvas.y))
    canvas.shade(band(soil - 0.03, soil + 0.008), 0.35, blur=0.02)
