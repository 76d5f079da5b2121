"""Flat outlines: lists of (x, y) that run anticlockwise."""

from math import cos, radians, sin
from typing import Sequence

from mathutils import Vector

Outline = Sequence[tuple[float, float]]


def polar(radius: float, angle: float) -> tuple[float, float]:
    return radius * cos(radians(angle)), radius * sin(radians(angle))


def arc(radius: float, start: float, end: float, steps: int,
        centre: tuple[float, float] = (0, 0)) -> list[tuple[float, float]]:
    """Includes both ends."""
    points = [polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(centre[0] + x, centre[1] + y) for x, y in points]


def rosette(radii: Sequence[float], repeats: int) -> Outline:
    """Repeats a pattern of radii round the origin, starting north: stars, cogs and flowers."""
    count = len(radii) * repeats
    return [polar(radii[index % len(radii)], 90 + 360 * index / count) for index in range(count)]


def circle(radius: float, sides: int = 12) -> Outline:
    return rosette([radius], sides)


def rectangle(width: float, depth: float, chamfer: float = 0.0) -> Outline:
    x, y = width / 2, depth / 2
    if chamfer == 0:
        return [(x, -y), (x, y), (-x, y), (-x, -y)]
    return symmetric([(x - chamfer, -y), (x, chamfer - y), (x, y - chamfer), (x - chamfer, y)])


def symmetric(right_half: Outline) -> Outline:
    """Completes an outline from its right half, given from bottom to top."""
    return [*right_half, *((-x, y) for x, y in reversed(right_half) if x != 0)]


def inset(outline: Outline, distance: float) -> Outline:
    """Moves every edge inward; outward if the distance is negative. Sharp tips are kept short."""
    points = [Vector(point) for point in outline]
    result = []
    for index, point in enumerate(points):
        arriving = (point - points[index - 1]).normalized()
        leaving = (points[(index + 1) % len(points)] - point).normalized()
        along = (arriving + leaving).normalized()
        reach = distance / max(along.dot(leaving), 0.5)
        result.append((point.x - along.y * reach, point.y + along.x * reach))
    return result


def ribbon(path: Outline, width: float) -> Outline:
    """The outline of a stroke along an open path that does not cross itself."""
    points = [Vector(point) for point in path]
    headings = [(end - start).normalized() for start, end in zip(points, points[1:])]
    right, left = [], []
    for point, arriving, leaving in zip(points, headings[:1] + headings, headings + headings[-1:]):
        along = (arriving + leaving).normalized()
        reach = width / 2 / max(along.dot(leaving), 0.5)
        right.append((point.x + along.y * reach, point.y - along.x * reach))
        left.append((point.x - along.y * reach, point.y + along.x * reach))
    return right + left[::-1]
