"""Sweeps a wall's cross-section into the five cases of its south-east quarter."""

from dataclasses import dataclass
from itertools import accumulate
from math import cos, dist, radians, sin
from typing import Sequence

import numpy as np
from mathutils import Vector

from modelling.shape import FLAT, Corner, Face, Shape, mesh, rounded
from painting.colour import Array
from themes.atlas import Panel

HEIGHTS = (0.55, 0.82, 1.1)
CASES = ("outer", "south", "east", "inner", "fill")
HALF = 0.5
# A wall whose top is set further in than this needs ends that follow its cross-section.
NEARLY_UPRIGHT = 0.15
SOUTH, EAST, UP = Vector((0, -1, 0)), Vector((1, 0, 0)), Vector((0, 0, 1))


@dataclass(frozen=True)
class Ring:
    """One level of a cross-section."""

    inset: float
    height: float
    corner_radius: float = 0.0
    is_smooth: bool = False


# From the edge of the flat top down to the floor.
Profile = Sequence[Ring]


@dataclass(frozen=True)
class _Station:
    """A point on a ring's way round the quarter. `along` is its x in the picture of the side."""

    position: Vector
    outward: Vector
    along: float


def ring_marks(profile: Profile) -> list[float]:
    """How far each ring lies from the top, measured over the surface."""
    points = [(ring.inset, ring.height) for ring in profile]
    return [0.0, *accumulate(map(dist, points, points[1:]))]


def headroom(height: float) -> float:
    """The share of its full height that trim may have on top of a wall, so as not to hide a hero."""
    return float(np.interp(height, HEIGHTS, (1, 0.8, 0.6)))


def distance_to_open(case: str, x: Array, y: Array) -> Array:
    """For a quarter seen from above, with y running south."""
    to_south, to_east = HALF - y, HALF - x
    return {
        "outer": np.minimum(to_south, to_east),
        "south": to_south,
        "east": to_east,
        "inner": np.maximum(to_south, to_east),
        "fill": HALF + np.minimum(x, y),
    }[case]


def quarter(case: str, profile: Profile, side: Panel, top: Panel) -> Shape:
    lid = _lid(case, profile[0]).mapped(lambda position, _: top.uv(position.x, -position.y))
    length = ring_marks(profile)[-1]
    ends = _ends(case, profile).mapped(lambda position, _: side.uv(HALF, length - position.z))
    return lid + _sides(case, profile, side) + ends


def _stations(case: str, ring: Ring) -> list[_Station]:
    edge = HALF - ring.inset

    def facing_south(x: float) -> _Station:
        return _Station(Vector((x, -edge, ring.height)), SOUTH, x)

    def facing_east(y: float) -> _Station:
        return _Station(Vector((edge, y, ring.height)), EAST, 1 + y)

    straight = edge - ring.corner_radius
    diagonal = (SOUTH + EAST).normalized()
    pivot = Vector((straight, -straight, ring.height))
    corner = _Station(pivot + diagonal * ring.corner_radius, diagonal, HALF)
    routes: dict[str, list[_Station]] = {
        "outer": [facing_south(0), facing_south(straight), corner, facing_east(-straight), facing_east(0)],
        "south": [facing_south(0), facing_south(HALF)],
        "east": [facing_east(-HALF), facing_east(0)],
        "inner": [facing_east(-HALF), facing_east(-edge), facing_south(edge), facing_south(HALF)],
        "fill": [],
    }
    return routes[case]


def _lid(case: str, ring: Ring) -> Shape:
    outline = [tuple(station.position) for station in _stations(case, ring)] or [(HALF, -HALF, ring.height)]
    if case in ("east", "inner", "fill"):
        outline.insert(0, (0, -HALF, ring.height))
    if case in ("south", "inner", "fill"):
        outline.append((HALF, 0, ring.height))
    return mesh([[(0, 0, ring.height), *outline]])


def _tilt(profile: Profile, band: int, ring: int) -> float:
    """The angle of a band's normal above the horizontal, at one of its two rings.

    Normals come from the profile, not from the faces, so that they agree across every joint.
    """
    def slope(index: int) -> float:
        if index < 0:
            return radians(90)
        upper, lower = profile[index], profile[index + 1]
        return float(np.arctan2(upper.inset - lower.inset, upper.height - lower.height))

    return (slope(ring - 1) + slope(ring)) / 2 if profile[ring].is_smooth else slope(band)


def _sides(case: str, profile: Profile, panel: Panel) -> Shape:
    marks = ring_marks(profile)
    rings = [_stations(case, ring) for ring in profile]

    def corner(band: int, ring: int, step: int) -> Corner:
        station, tilt = rings[ring][step], _tilt(profile, band, ring)
        normal = station.outward * cos(tilt) + UP * sin(tilt)
        return Corner(station.position, normal, uv=panel.uv(station.along, marks[ring]))

    faces = []
    for band in range(len(profile) - 1):
        for step in range(len(rings[0]) - 1):
            places = ((band + 1, step), (band + 1, step + 1), (band, step + 1), (band, step))
            corners = [corner(band, *place) for place in places]
            distinct = {rounded(each.position): each for each in corners}
            if len(distinct) >= 3:
                faces.append(Face(tuple(distinct.values())))
    return Shape(tuple(faces))


def _ends(case: str, profile: Profile) -> Shape:
    """Closes the sides where the wall goes on, which show when the neighbour has another height."""
    if case != "fill" and profile[0].inset > NEARLY_UPRIGHT:
        return _shaped_ends(case, profile)
    top = profile[0].height - 0.02
    reach = HALF if case == "fill" else HALF - max(ring.inset for ring in profile[1:])
    ends = []
    if case in ("south", "inner", "fill"):
        ends.append([(HALF, -reach, 0), (HALF, 0, 0), (HALF, 0, top), (HALF, -reach, top)])
    if case in ("east", "inner", "fill"):
        ends.append([(0, -HALF, 0), (reach, -HALF, 0), (reach, -HALF, top), (0, -HALF, top)])
    return mesh(ends, FLAT)


def _shaped_ends(case: str, profile: Profile) -> Shape:
    section = [(0.0, 0.0), (0.0, profile[0].height), *((HALF - ring.inset, ring.height) for ring in profile)]
    ends = []
    if case in ("south", "inner"):
        ends.append([(HALF, -reach, height) for reach, height in section])
    if case in ("east", "inner"):
        ends.append([(reach, -HALF, height) for reach, height in reversed(section)])
    return mesh(ends, FLAT)
