"""Whole cliffs, banks and rims, for a theme to give its own shapes and colours."""

from functools import partial
from typing import Callable, Sequence

from modelling.shape import Shape, join
from painting.canvas import Canvas
from painting.colour import Array, lit, smoothstep
from painting.noise import Random, seeded
from painting.shapes import band
from themes.edges import crag, facing, kerb, lipped_bank, oblong
from themes.stonework import lay_courses
from themes.surfaces import stony
from themes.theme import Edge, Painter

Triple = tuple[Painter, Painter, Painter]


def bare(canvas: Canvas, random: Random) -> None:
    """The detail of a cliff that has none."""


def cliffs(shape: Callable[[int], Shape], face: Painter, details: Triple, lip: Array,
           haze: Array) -> tuple[Edge, Edge, Edge]:
    """Three variants of one face, which hang from a lip of the floor's colour and fade into the haze."""
    def paint(variant: int, canvas: Canvas, random: Random) -> None:
        face(canvas, seeded("cliff face"))
        details[variant](canvas, random)
        canvas.pad(band(-1, 0.07), stony(canvas, random, lip), 0.025)
        canvas.cover(haze, 0.6 * smoothstep(0.85, 1.6, canvas.y))

    first, second, third = (Edge(partial(shape, variant), partial(paint, variant)) for variant in range(3))
    return first, second, third


def crags(strata: Sequence[tuple[float, float]], hem: Sequence[float]) -> Callable[[int], Shape]:
    """The hem is the depth at the corners, then three depths that the variants take in different orders."""
    def shape(variant: int) -> Shape:
        corner, *tips = hem
        return crag(seeded("crag", variant), strata, (corner, *tips[variant:], *tips[:variant], corner))

    return shape


def stepped_face(depths: Sequence[float]) -> Shape:
    """A flat face in columns of equal width, each ending at its own depth."""
    width = 1 / len(depths)
    lefts = (index * width - 0.5 for index in range(len(depths)))
    return join(facing(oblong(left, 0, left + width, depth)) for left, depth in zip(lefts, depths))


def stone_bank(stone: Array, lip: Array) -> Edge:
    def paint(canvas: Canvas, random: Random) -> None:
        lay_courses(canvas, random, stone, -0.08, 0.56, 0.16, 3)
        canvas.light(-0.3 * smoothstep(0.12, 0.3, canvas.y))
        canvas.pad(band(-1, 0.07), lip, 0.025)

    return Edge(lipped_bank, paint)


def stone_rim(stone: Array) -> Edge:
    def paint(canvas: Canvas, random: Random) -> None:
        lay_courses(canvas, random, lit(stone, 0.05), -0.2, 0.32, 0.5)
        canvas.light(-0.6 * canvas.y)

    return Edge(kerb, paint)
