"""Clipped hedges that grow from a stone footing."""

from typing import Sequence

import numpy as np

from modelling import paint
from modelling.shape import Shape, join, mesh
from painting.canvas import Canvas
from painting.colour import Array, ramp, rgb, smoothstep
from painting.noise import Random, scattered, seeded
from painting.shapes import band, leaf
from themes.surfaces import pave, wrapped
from themes.walls import Profile, Ring

FOLIAGE = [rgb("#1f6140"), rgb("#2e7f45"), rgb("#489c4a"), rgb("#80c258")]
FOOTING = rgb("#d3ccb8")
FOOTING_JOINT = rgb("#847f72")
LEAF_REACH = 0.125
SPRIG_BASE, SPRIG_TIP = paint.rgb(0x2E7F45), paint.rgb(0x6DB655)
SPRIG_OUTLINE = [(0, 0.02, 0), (-0.058, -0.095, 0), (0, -0.145, 0), (0.058, -0.095, 0)]
# Where each case of a quarter has sprigs: x, y, and degrees anticlockwise from south.
SPRIG_PLACES: dict[str, list[tuple[float, float, float]]] = {
    "outer": [(0.14, -0.5, 0), (0.45, -0.45, 45), (0.5, -0.18, 90)],
    "south": [(x, -0.5, 0) for x in (0.06, 0.17, 0.33, 0.43)],
    "east": [(0.5, -y, 90) for y in (0.06, 0.17, 0.33, 0.43)],
    "inner": [],
    "fill": [],
}


def profile(height: float) -> Profile:
    return [
        Ring(0.14, height, 0.06, is_smooth=True),
        Ring(0.075, height - 0.025, 0.1, is_smooth=True),
        Ring(0.045, height - 0.1, 0.12, is_smooth=True),
        Ring(0.06, 0.16, 0.11),
        Ring(0.02, 0.16),
        Ring(0, 0.135),
        Ring(0, 0),
    ]


def sprigs(case: str, height: float) -> Shape:
    """Leaves that escape the clipping and break up the outline. They are blunt, or they pass for spikes."""
    random = seeded("sprigs", case, height)
    blade = mesh([SPRIG_OUTLINE]).painted(paint.radial(SPRIG_BASE, SPRIG_TIP, 0.15))
    leaves = []
    for index, (x, y, heading) in enumerate(SPRIG_PLACES[case]):
        drop, inset, pitch = (random.uniform(0.1, 0.2), 0.085, -8) if index % 2 else (0.025, 0.14, 22)
        sprig = blade.resized(random.uniform(0.85, 1.1)).turned(x=-pitch).turned(z=random.uniform(-40, 40))
        leaves.append(sprig.moved(y=inset).turned(z=heading).moved(x, y, height - drop))
    return join(leaves)


def paint_leaf(window: Canvas, angle: float, tone: float) -> None:
    shape = leaf(0.082, 0.043).grown(0.006).turned(angle)
    window.shade(shape.grown(0.008), 0.3, blur=0.022)
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    towards_tip = window.y * cos - window.x * sin
    fold = smoothstep(-0.005, 0.005, window.x * cos + window.y * sin) - 0.5
    window.fill(shape, ramp(tone + 2.4 * towards_tip + 0.1 * fold, FOLIAGE))


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    """Leaves that cross the border are the same in every quarter and repeat in quarter turns, so all join."""
    canvas.cover(FOLIAGE[1])
    shared = seeded("hedge top")
    for x, y in shared.permutation(scattered(shared, 26)) / 2:
        is_inside = max(abs(x - 0.25), abs(y - 0.25)) < 0.25 - LEAF_REACH * 0.8
        source = random if is_inside else shared
        angle, tone = source.uniform(0, 360), source.uniform(0.38, 0.85)
        for turn, (across, down) in enumerate([(x, y), (-y, x), (-x, -y), (y, -x)]):
            window = canvas.around((across + 0.25) % 1 - 0.25, (down + 0.25) % 1 - 0.25, LEAF_REACH)
            paint_leaf(window, angle + 90 * turn, tone)
    canvas.light(0.16 * smoothstep(0.45, 0.17, inland))


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, _, shoulder, soil, _, footing_face, floor = marks
    canvas.cover(FOLIAGE[1])
    for x, y in sorted(scattered(random, int(115 * soil)) * (1, soil), key=lambda point: -point[1]):
        angle = random.uniform(-50, 50) * (1 + 2 * float(smoothstep(shoulder, 0, y)))
        tone = random.uniform(0.38, 0.85) - 0.2 * float(smoothstep(shoulder / 2, soil, y))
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
