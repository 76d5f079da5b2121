"""Walls of plaster and timber under a heavy mahogany cap."""

from typing import Sequence

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random, blotches, seeded
from painting.shapes import band, box, stroke
from themes.surfaces import grained, stony, stud
from themes.walls import Profile, Ring

MAHOGANY = rgb("#96503f")
CAP_RIM = rgb("#633a32")
TIMBER = rgb("#6e4234")
PLASTER = rgb("#ffeac2")
BRASS = rgb("#e0b060")
TRIM_WIDTH = 0.15
BOARD_WIDTH = 0.175


def profile(height: float) -> Profile:
    return [
        Ring(0.035, height, 0.08),
        Ring(0, height - 0.035, 0.11),
        Ring(0, height - 0.095, 0.11),
        Ring(0.03, height - 0.1, 0.07),
        Ring(0.03, 0.1, 0.07),
        Ring(0, 0.075),
        Ring(0, 0),
    ]


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    """Boards follow the wall's outline, so they meet their like whichever way a quarter is turned."""
    fibres = np.interp(inland, np.linspace(0, 1, 80), seeded("fibres").normal(0, 0.035, 80))
    wood = fibres + 0.012 * blotches(random, canvas.size, 3)
    groove = np.abs((inland - TRIM_WIDTH + BOARD_WIDTH / 2) % BOARD_WIDTH - BOARD_WIDTH / 2)
    canvas.cover(lit(MAHOGANY, wood - 0.3 * smoothstep(0.016, 0.003, groove)))
    canvas.light(-0.25 * smoothstep(TRIM_WIDTH + 0.06, TRIM_WIDTH, inland))
    canvas.cover(lit(CAP_RIM, wood), smoothstep(TRIM_WIDTH, TRIM_WIDTH - 0.01, inland))
    canvas.cover(BRASS, 0.75 * smoothstep(0.014, 0.006, np.abs(inland - TRIM_WIDTH)))
    peg = np.hypot(inland - 0.085, np.minimum(canvas.x, canvas.y))
    canvas.light(-0.3 * smoothstep(0.042, 0.02, peg))
    canvas.cover(BRASS, smoothstep(0.026, 0.02, peg))


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, cap_face, _, eaves, skirting, skirting_face, floor = marks
    canvas.cover(stony(canvas, random, PLASTER))
    beams = grained(canvas, random, TIMBER)
    brace_foot = min(eaves + 0.36, skirting)
    braces = stroke([(0, brace_foot), (0.3, eaves)], 0.028).paired().moved(0.5, 0)
    canvas.pad(braces, beams, 0.018)
    if skirting - brace_foot > 0.15:
        canvas.pad(band(brace_foot + 0.02, brace_foot + 0.1), beams, 0.018)
    post = box(0.39, -1, 0.61, 2)
    canvas.shade(post, 0.25, blur=0.035)
    canvas.fill(post, grained(canvas, random, lit(TIMBER, 0.12), upright=True))
    canvas.shade(band(-1, eaves + 0.05), 0.2, blur=0.08)

    canvas.fill(band(-1, eaves), grained(canvas, random, CAP_RIM))
    canvas.light(0.4 * smoothstep(cap_face + 0.006, cap_face - 0.006, canvas.y))
    canvas.fill(band(skirting, floor + 1), beams)
    canvas.shade(band(skirting + 0.008, skirting_face), -0.3)
    stud(canvas, 0.5, (skirting_face + floor) / 2, 0.016, BRASS)
