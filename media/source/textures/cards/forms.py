"""Shapes for freehand drawing. A path is written 'x,y x,y ...', and bends smoothly except at a 'x,y!'."""

import numpy as np

from painting.shapes import Point, Shape, ellipse, leaf, polar, polygon, star, stroke, union

STEPS = np.linspace(0, 1, 6, endpoint=False)


def points(path: str) -> list[Point]:
    pairs = [word.rstrip("!").split(",") for word in path.split()]
    return [(float(x), float(y)) for x, y in pairs]


def _spline(path: str, is_closed: bool) -> list[Point]:
    knots = np.array(points(path))
    slopes = (np.roll(knots, -1, axis=0) - np.roll(knots, 1, axis=0)) / 2
    slopes[[word.endswith("!") for word in path.split()]] = 0
    if not is_closed:
        slopes[0], slopes[-1] = knots[1] - knots[0], knots[-1] - knots[-2]
    samples = []
    for start in range(len(knots) if is_closed else len(knots) - 1):
        end = (start + 1) % len(knots)
        for along in STEPS:
            between = knots[start] + (knots[end] - knots[start]) * along**2 * (3 - 2 * along)
            bend = along * (1 - along) * (slopes[start] * (1 - along) - slopes[end] * along)
            samples.append(between + bend)
    if not is_closed:
        samples.append(knots[-1])
    return [(x, y) for x, y in samples]


def blob(path: str) -> Shape:
    return polygon(_spline(path, is_closed=True))


def line(path: str, radius: float, end_radius: float | None = None) -> Shape:
    return stroke(_spline(path, is_closed=False), radius, end_radius)


def lines(paths: str, radius: float, end_radius: float | None = None) -> Shape:
    """The paths are parted by semicolons."""
    return union(line(path, radius, end_radius) for path in paths.split(";"))


def slab(path: str, rounding: float = 1.5) -> Shape:
    """Straight-sided."""
    return polygon(points(path)).grown(rounding)


def oval(x: float, y: float, across: float, down: float | None = None, turn: float = 0) -> Shape:
    return ellipse(across, down or across).turned(turn).moved(x, y)


def dots(places: str, radius: float) -> Shape:
    return union(oval(x, y, radius) for x, y in points(places))


def blade(x: float, y: float, length: float, bearing: float, plumpness: float = 0.25) -> Shape:
    """A leaf or feather that grows from x, y."""
    return leaf(length / 2, length * plumpness).moved(0, -length / 2).turned(bearing).moved(x, y)


def fluff(x: float, y: float, across: float, down: float, lobes: int, lobe: float) -> Shape:
    """An oval with a scalloped edge: fur, foliage or smoke."""
    rim = [polar(1, 360 * index / lobes) for index in range(lobes)]
    return oval(x, y, across, down) | union(oval(x + across * u, y + down * v, lobe) for u, v in rim)


def burst(x: float, y: float, rays: int, outer: float, inner: float, turn: float = 0) -> Shape:
    return star(rays, outer, inner).turned(turn).moved(x, y)


def drop(x: float, y: float, radius: float) -> Shape:
    return blob("0,-2! 0.7,-0.8 1,0.1 0.6,0.85 -0.6,0.85 -1,0.1 -0.7,-0.8").scaled(radius).moved(x, y)
