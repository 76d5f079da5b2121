"""Shapes as signed distances, negative inside. They combine with |, & and -. x runs right and y down."""

import math
from dataclasses import dataclass
from functools import reduce
from typing import Callable, Iterable, Sequence

import numpy as np

from painting.colour import Array

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Array, Array], Array]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, margin: float) -> "Shape":
        """Growing also rounds the corners."""
        return Shape(lambda x, y: self.distance(x, y) - margin)

    def outline(self, radius: float) -> "Shape":
        return Shape(lambda x, y: np.abs(self.distance(x, y)) - radius)

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x - right, y - down))

    def scaled(self, factor: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x / factor, y / factor) * factor)

    def turned(self, degrees: float) -> "Shape":
        """Clockwise about the origin."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Shape(lambda x, y: self.distance(x * cos + y * sin, y * cos - x * sin))

    def mirrored(self) -> "Shape":
        return Shape(lambda x, y: self.distance(-x, y))

    def paired(self) -> "Shape":
        """The shape together with its mirror image."""
        return self | self.mirrored()

    def repeated(self, period: float) -> "Shape":
        """Copies, to the left and right for ever, of what lies within half a period of x = 0."""
        return Shape(lambda x, y: self.distance((x + period / 2) % period - period / 2, y))


def union(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    return Shape(lambda x, y: reduce(np.minimum, (part.distance(x, y) for part in parts)))


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def circle(radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x, y) - radius)


def ellipse(half_width: float, half_height: float) -> Shape:
    def distance(x: Array, y: Array) -> Array:
        level = np.hypot(x / half_width, y / half_height) + 1e-9
        slope = np.hypot(x / half_width**2, y / half_height**2) + 1e-9 / min(half_width, half_height)
        return level * (level - 1) / slope

    return Shape(distance)


def box(left: float, top: float, right: float, bottom: float, rounding: float = 0) -> Shape:
    def distance(x: Array, y: Array) -> Array:
        across = np.maximum(left - x, x - right) + rounding
        down = np.maximum(top - y, y - bottom) + rounding
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        return outside + np.minimum(np.maximum(across, down), 0) - rounding

    return Shape(distance)


def square(half_side: float, rounding: float = 0) -> Shape:
    return box(-half_side, -half_side, half_side, half_side, rounding)


def band(top: float, bottom: float) -> Shape:
    """A horizontal stripe without ends."""
    return Shape(lambda x, y: np.maximum(top - y, y - bottom))


def taper(start: Point, end: Point, start_radius: float, end_radius: float) -> Shape:
    def distance(x: Array, y: Array) -> Array:
        run, drop = end[0] - start[0], end[1] - start[1]
        along = np.clip(((x - start[0]) * run + (y - start[1]) * drop) / (run**2 + drop**2), 0, 1)
        radius = start_radius + (end_radius - start_radius) * along
        return np.hypot(x - start[0] - along * run, y - start[1] - along * drop) - radius

    return Shape(distance)


def stroke(points: Sequence[Point], radius: float, end_radius: float | None = None) -> Shape:
    radii = np.linspace(radius, radius if end_radius is None else end_radius, len(points))
    return union(taper(points[i], points[i + 1], radii[i], radii[i + 1]) for i in range(len(points) - 1))


def arc(radius: float, start_degrees: float, end_degrees: float, pen_radius: float) -> Shape:
    angles = np.linspace(start_degrees, end_degrees, 32)
    return stroke([polar(radius, angle) for angle in angles], pen_radius)


def curve(*controls: Point) -> list[Point]:
    """Points along a Bezier curve, without its last, so that curves can be chained into an outline."""
    points = []
    for along in np.linspace(0, 1, 16, endpoint=False):
        hull = np.array(controls)
        while len(hull) > 1:
            hull = hull[:-1] + (hull[1:] - hull[:-1]) * along
        points.append((hull[0, 0], hull[0, 1]))
    return points


def polygon(corners: Sequence[Point]) -> Shape:
    closed = [*corners, corners[0]]

    def distance(x: Array, y: Array) -> Array:
        inside = np.zeros(x.shape, bool)
        for (x0, y0), (x1, y1) in zip(closed, closed[1:]):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return stroke(closed, 0).distance(x, y) * np.where(inside, -1, 1)

    return Shape(distance)


def star(points: int, outer_radius: float, inner_radius: float) -> Shape:
    radii = [outer_radius, inner_radius] * points
    return polygon([polar(radius, 180 * index / points) for index, radius in enumerate(radii)])


def leaf(half_length: float, half_width: float) -> Shape:
    """Pointed at the top and bottom."""
    radius = (half_length**2 + half_width**2) / (2 * half_width)
    side = circle(radius).moved(radius - half_width, 0)
    return side & side.mirrored()


def flame() -> Shape:
    """The game's emblem, reaching from y = -1 to 1."""
    return polygon(
        curve((0.14, -1), (0.1, -0.45), (0.64, -0.2), (0.64, 0.36))
        + curve((0.64, 0.36), (0.64, 1.2), (-0.64, 1.2), (-0.64, 0.36))
        + curve((-0.64, 0.36), (-0.64, -0.15), (-0.3, -0.7), (0.14, -1))
    )
