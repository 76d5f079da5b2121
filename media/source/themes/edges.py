"""Shapes for the south edge of the land, from which themes make their cliffs, banks and rims."""

from typing import Sequence

from modelling.shape import FLAT, Point, Shape, mesh
from painting.noise import Random

EDGE_Y = -0.5
COLUMNS = (-0.5, -0.27, 0.0, 0.27, 0.5)
# A place on the edge's face: x, and depth below the floor.
Spot = tuple[float, float]


def on_edge(x: float, depth: float, bulge: float = 0.0) -> Point:
    return x, EDGE_Y - bulge, -depth


def _quads(rows: Sequence[Sequence[Point]]) -> list[list[Point]]:
    return [
        [upper[index], lower[index], lower[index + 1], upper[index + 1]]
        for upper, lower in zip(rows, rows[1:]) for index in range(len(upper) - 1)
    ]


def crag(random: Random, strata: Sequence[tuple[float, float]], hem: Sequence[float]) -> Shape:
    """A faceted rock face, from each stratum's depth and bulge, and the depth where each column ends.

    Its two ends stay on the cell's corners, so that it meets any neighbour.
    """
    rows = [[on_edge(x, 0) for x in COLUMNS]]
    for depth, bulge in strata:
        inner = [
            on_edge(x + random.uniform(-0.07, 0.07), depth * random.uniform(0.9, 1.1),
                    bulge * random.uniform(0.65, 1.3))
            for x in COLUMNS[1:-1]
        ]
        rows.append([on_edge(COLUMNS[0], depth), *inner, on_edge(COLUMNS[-1], depth)])
    tips = [on_edge(x, depth, strata[-1][1] * 0.8) for x, depth in zip(COLUMNS[1:-1], hem[1:-1])]
    rows.append([on_edge(COLUMNS[0], hem[0]), *tips, on_edge(COLUMNS[-1], hem[-1])])
    return mesh([triangle for a, b, c, d in _quads(rows) for triangle in ([a, b, c], [a, c, d])], crease=24)


def facing(outline: Sequence[Spot], bulge: float = 0.0) -> Shape:
    """A flat polygon that faces south. The outline runs anticlockwise."""
    return mesh([[on_edge(x, depth, bulge) for x, depth in outline]])


def oblong(left: float, top: float, right: float, bottom: float) -> list[Spot]:
    return [(left, top), (left, bottom), (right, bottom), (right, top)]


def boss(outline: Sequence[Spot], bulge: float, taper: float = 0.0) -> Shape:
    """A block that juts from the face, such as the end of a beam. It has no underside."""
    middle_x, middle_depth = (sum(values) / len(outline) for values in zip(*outline))
    back = [on_edge(x, depth) for x, depth in outline]
    front = [
        on_edge(x + (middle_x - x) * taper, depth + (middle_depth - depth) * taper, bulge)
        for x, depth in outline
    ]
    sides = [[back[index - 1], back[index], front[index], front[index - 1]] for index in range(len(outline))]
    return mesh([front, *sides], FLAT).without_underside()


def lipped_bank() -> Shape:
    """The lip narrows to nothing at each end, so that banks close round both kinds of corner."""
    lip = [on_edge(-0.5, 0.05), on_edge(-0.42, 0.05, 0.04), on_edge(0.42, 0.05, 0.04), on_edge(0.5, 0.05)]
    top, foot = ([on_edge(point[0], depth) for point in lip] for depth in (0, 0.14))
    return mesh(_quads([top, lip, foot]), FLAT) + facing(oblong(-0.5, 0.14, 0.5, 0.5))


def kerb() -> Shape:
    section = [(-0.42, -0.3), (-0.42, 0.015), (-0.435, 0.03), (-0.485, 0.03), (-0.5, 0.015), (-0.5, -0.3)]
    west, east = ([(x, y, z) for y, z in section] for x in (-0.5, 0.5))
    return mesh([*_quads(list(zip(west, east))), west, east[::-1]], FLAT)
