"""Floors that several themes lay in their own colours. Each function returns a painter."""

from typing import Sequence

import numpy as np

from painting.canvas import Bounds, Canvas
from painting.colour import Array, lit, smoothstep
from painting.noise import Random, billows, blotches, cells, scattered
from painting.shapes import Shape, ellipse
from themes.surfaces import mark_cell, pave, stony
from themes.theme import Painter

SEAM = 0.22
JOINT = -0.15


def grid(count: int) -> list[Bounds]:
    steps = [step / count for step in range(count)]
    return [(x, y, x + 1 / count, y + 1 / count) for x in steps for y in steps]


def pinwheel(width: float) -> list[Bounds]:
    """Four long slabs round a square one."""
    near, far = width, 1 - width
    border = [(0, 0, far, near), (far, 0, 1, far), (near, far, 1, 1), (0, near, near, 1)]
    return [*border, (near, near, far, far)]


def slabs(colour: Array, layout: Sequence[Bounds], rounding: float = 0.04) -> Painter:
    def paint(canvas: Canvas, random: Random) -> None:
        canvas.cover(lit(colour, JOINT))
        pave(canvas, random, layout, colour, rounding, gap=0.007, relief=0.07)
        mark_cell(canvas, SEAM)

    return paint


def cobbles(colour: Array, count: int, relief: float = 0.11) -> Painter:
    """With few stones and a low relief, this is cracked ground."""
    def paint(canvas: Canvas, random: Random) -> None:
        stones = cells(random, canvas.x, canvas.y, count, 0.01)
        joints = smoothstep(0.016, 0, stones.border)
        crowns = smoothstep(0.01, 0.07, stones.border)
        canvas.cover(lit(stony(canvas, random, colour), relief * (0.25 * (stones.tone + crowns) - joints)))
        mark_cell(canvas, SEAM)

    return paint


def strewn(colour: Array, scrap: Shape, count: int, scrap_colours: Sequence[Array] = ()) -> Painter:
    """Bare ground with small things lying on it."""
    def paint(canvas: Canvas, random: Random) -> None:
        canvas.cover(stony(canvas, random, colour))
        for index, (x, y) in enumerate(0.08 + 0.84 * scattered(random, count)):
            own = scrap_colours[index % len(scrap_colours)] if scrap_colours else colour
            piece = scrap.scaled(random.uniform(0.6, 1.15)).turned(random.uniform(0, 360))
            canvas.around(x, y, 0.14).pad(piece, lit(own, random.uniform(-0.05, 0.07)), 0.016, 0.07)
        mark_cell(canvas, SEAM)

    return paint


def gritty(colour: Array, count: int) -> Painter:
    return strewn(colour, ellipse(0.042, 0.03), count)


def rippled(colour: Array, waves: int, sway: float) -> Painter:
    """The ripples straighten at the sides, so that they run on into the next cell."""
    def paint(canvas: Canvas, random: Random) -> None:
        stray = np.sin(np.pi * canvas.x) * blotches(random, canvas.size, 1.5) / 2
        drift = np.sin(2 * np.pi * canvas.x) + stray
        phase = 2 * np.pi * waves * (canvas.y + sway * drift)
        canvas.cover(lit(stony(canvas, random, colour), 0.04 * np.sin(phase + 0.7 * np.sin(phase))))
        mark_cell(canvas, SEAM)

    return paint


def inlaid(colour: Array, motif: Shape, inlay: Array) -> Painter:
    """One slab, with a motif about its centre."""
    def paint(canvas: Canvas, random: Random) -> None:
        canvas.cover(colour)
        canvas.emboss(motif.moved(0.5, 0.5), inlay, 0.018, -0.06)
        canvas.light(0.016 * billows(random, canvas.size, 4, 5))
        mark_cell(canvas, SEAM)

    return paint


def stained(floor: Painter, stain: Array, opacity: float = 0.4) -> Painter:
    """Adds patches of moss or drifted sand."""
    def paint(canvas: Canvas, random: Random) -> None:
        floor(canvas, random)
        canvas.cover(stain, opacity * smoothstep(0.5, 1.5, billows(random, canvas.size, 2.5)))

    return paint
