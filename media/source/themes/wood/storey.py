"""The storey under the loft: beams, joists and cladding that breaks off into the night."""

from typing import Sequence

import numpy as np

from modelling.paint import GLOW, WHITE
from modelling.shape import Shape, join
from painting.canvas import Canvas
from painting.colour import lit, mix, ramp, rgb, smoothstep
from painting.noise import Random
from painting.shapes import arc, band, box, ellipse, square
from themes.edges import boss, facing, oblong
from themes.surfaces import grained, lay_boards, stud
from themes.wood.framing import BRASS, TIMBER

CLADDING = rgb("#bd8258")
OAK = rgb("#b06a45")
END_GRAIN = rgb("#e0ab72")
IRON = rgb("#55505e")
ROPE = rgb("#e8cf9a")
NIGHT = rgb("#42264e")
LAMPLIGHT = [rgb("#fff3b8"), rgb("#ffd166"), rgb("#ff9d3c")]

BEAM_DEPTH = 0.24
RAIL = (0.96, 1.06)
PLANKS = 4
JOISTS = (-0.25, 0.25)
JOIST_HALF_WIDTH, JOIST_TOP, JOIST_BOTTOM = 0.075, 0.1, 0.25
WINDOW = (-0.19, 0.44, 0.19, 0.86)
WINDOW_SHOULDER = 0.1


def cladding(lengths: Sequence[float]) -> Shape:
    """Planks sawn off at a slant, under the ends of the joists."""
    planks = []
    for index, length in enumerate(lengths):
        left, right = index / PLANKS - 0.5, (index + 1) / PLANKS - 0.5
        slant = 0.035 if index % 2 else -0.035
        planks.append(facing([(left, 0), (left, length - slant), (right, length + slant), (right, 0)]))
    joists = [
        boss(oblong(x - JOIST_HALF_WIDTH, JOIST_TOP, x + JOIST_HALF_WIDTH, JOIST_BOTTOM), 0.11, 0.12)
        for x in JOISTS
    ]
    return join(planks + joists) + boss(oblong(-0.5, RAIL[0], 0.5, RAIL[1]), 0.05, 0.1)


def plain_cliff() -> Shape:
    return cladding((1.22, 1.42, 1.3, 1.5))


def braced_cliff() -> Shape:
    brace = boss([(0.34, 0.3), (-0.48, RAIL[0]), (-0.33, RAIL[0]), (0.49, 0.3)], 0.04)
    return cladding((1.38, 1.2, 1.52, 1.28)) + brace.painted((0.5, 0.45, 0.45))


def windowed_cliff() -> Shape:
    left, top, right, bottom = WINDOW
    shoulder = top + WINDOW_SHOULDER
    outline = [(left, shoulder), (left, bottom), (right, bottom), (right, shoulder),
               (right - WINDOW_SHOULDER, top), (left + WINDOW_SHOULDER, top)]
    sill = boss(oblong(left - 0.07, bottom + 0.01, right + 0.07, bottom + 0.06), 0.07)
    return cladding((1.3, 1.5, 1.36, 1.2)) + facing(outline, 0.012).painted(WHITE, GLOW) + sill


def paint_cladding(canvas: Canvas, random: Random) -> None:
    canvas.cover(lit(TIMBER, -0.3))
    planks = [(index / PLANKS, 0, (index + 1) / PLANKS, 2) for index in range(PLANKS)]
    lay_boards(canvas, random, planks, CLADDING, relief=0.22)
    canvas.shade(band(0, BEAM_DEPTH + 0.08), 0.4, blur=0.12)
    canvas.pad(band(RAIL[0] - 0.01, RAIL[1] + 0.01), grained(canvas, random, lit(TIMBER, 0.2)), 0.04, 0.25)
    for left, _, right, _ in planks:
        stud(canvas, (left + right) / 2, sum(RAIL) / 2, 0.018, BRASS)
    canvas.pad(band(-1, BEAM_DEPTH), grained(canvas, random, lit(TIMBER, 0.15)), 0.03)
    canvas.pad(band(-1, 0.06), grained(canvas, random, lit(OAK, 0.15)), 0.02)
    for x in JOISTS:
        joist = canvas.around(x + 0.5, (JOIST_TOP + JOIST_BOTTOM) / 2, 0.25)
        joist.shade(square(JOIST_HALF_WIDTH).moved(0, 0.07), 0.35, blur=0.05)
        joist.fill(square(JOIST_HALF_WIDTH + 0.008), OAK)
        rings = 0.06 * np.cos(np.hypot(joist.x, joist.y) * 190)
        joist.fill(square(JOIST_HALF_WIDTH - 0.016, 0.02), lit(END_GRAIN, rings))
    canvas.colour[...] = mix(canvas.colour, NIGHT, 0.75 * smoothstep(0.8, 1.6, canvas.y))


def paint_window(canvas: Canvas, random: Random) -> None:
    paint_cladding(canvas, random)
    _, top, half_width, bottom = WINDOW
    window = canvas.around(0.5, 0, 2)
    glass = box(-half_width, top, half_width, 2, half_width) & band(0, bottom)
    window.fill(glass.grown(0.08), LAMPLIGHT[2], 0.4, blur=0.17)
    window.pad(glass.grown(0.045), TIMBER, 0.02)
    panes = glass.grown(-0.012) - box(-0.016, 0, 0.016, 2) - band(0.63, 0.67)
    window.fill(panes, ramp(np.hypot(window.x, window.y - 0.72) / 0.3, LAMPLIGHT))
    window.fill(box(-0.27, bottom, 0.27, bottom + 0.07), OAK)


def paint_rope(canvas: Canvas, random: Random) -> None:
    paint_cladding(canvas, random)
    swag = canvas.around(0.5, 0.42, 0.5)
    twist = 0.13 * np.sin(26 * np.arctan2(swag.y, swag.x) + 90 * np.hypot(swag.x, swag.y))
    swag.pad(arc(0.26, 80, 280, 0.027), lit(ROPE, twist - 0.05), 0.02)
    swag.pad(ellipse(0.04, 0.04).moved(0.255, -0.05).paired(), IRON, 0.02)


def paint_staves(canvas: Canvas, random: Random) -> None:
    canvas.cover(TIMBER)
    lay_boards(canvas, random, [(left / 5, 0, (left + 1) / 5, 1) for left in range(5)], CLADDING, relief=0.2)
    canvas.light(-0.35 * smoothstep(0.1, 0.3, canvas.y))
    canvas.pad(band(-1, 0.075), grained(canvas, random, lit(OAK, 0.1)), 0.025)


def paint_rim(canvas: Canvas, random: Random) -> None:
    canvas.cover(lit(grained(canvas, random, OAK), -canvas.y))
    canvas.fill(box(0.45, -1, 0.55, 1), IRON)
    stud(canvas, 0.5, 0.08, 0.022, BRASS)
