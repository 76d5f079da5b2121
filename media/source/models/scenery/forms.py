"""Shapes and ways of painting that much of the scenery shares."""

from dataclasses import replace
from random import Random
from typing import Callable

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.outlines import Outline, circle, polar, rectangle
from modelling.paint import Colour, gradient, shade
from modelling.shape import FLAT, SMOOTH, Face, Point, Shape, join
from modelling.solids import at_height, dome, lathe, loft
from models.scenery.colours import LEAF_LIGHT, LEAF_SHADE


def squared(profile: Outline) -> Shape:
    """A lathe with a square section and a flat top, from (half width, height) points."""
    return loft([at_height(rectangle(2 * half, 2 * half), z) for half, z in profile], FLAT, top=True)


def plinth(half_width: float, height: float) -> Shape:
    return squared([(half_width, 0), (half_width, height - 0.03), (half_width - 0.03, height)])


def upright(shape: Shape, distance: float, height: float, x: float = 0) -> Shape:
    """Hangs a shape that faces up on a wall at a distance south of the origin."""
    return shape.turned(x=90).moved(x, -distance, height)


def placed(shape: Shape, radius: float, angle: float, height: float = 0) -> Shape:
    return shape.moved(*polar(radius, angle), height)


def between(low: float, high: float, axis: int = 2) -> Callable[[Face], bool]:
    return lambda face: bool(low < face.centre[axis] < high)


def mottled(shape: Shape, amount: float, seed: int = 0) -> Shape:
    """Gives each face a shade of its own, so that it reads as a stone or a tile."""
    random = Random(seed)
    faces = [Shape((face,)) for face in shape.faces]
    return join(_shaded(face, 1 - amount * random.random()) for face in faces)


def ragged(radius: float, notch: float, height: float, droop: float, points: int) -> list[Point]:
    """A ring for a loft whose every other point is drawn in and lifted."""
    ring: list[Point] = []
    for index, (x, y) in enumerate(circle(radius, 2 * points)):
        ring.append((x * notch, y * notch, height) if index % 2 else (x, y, height - droop))
    return ring


def draped(decal: Shape, surface: Shape, centre: Point, lift: float) -> Shape:
    """Presses a shape onto a rounded surface, along the lines from a point inside it."""
    points = surface.positions
    numbers = iter(range(len(points)))
    tree = BVHTree.FromPolygons(points, [[next(numbers) for _ in face.corners] for face in surface.faces])
    origin = Vector(centre)

    def press(point: Vector) -> Vector:
        direction = (point - origin).normalized()
        return tree.ray_cast(origin, direction)[0] + direction * lift

    return decal.warped(press, SMOOTH)


def mound(radius: float, height: float, low: Colour, high: Colour, sides: int = 9) -> Shape:
    heap = lathe([(radius, 0), (radius * 0.7, height * 0.75), (0, height)], sides, SMOOTH)
    return heap.painted(gradient(low, high, 0, height))


def bush(radius: float) -> Shape:
    ball = dome(radius, 7, 3).scaled(z=1.3)
    return ball.painted(gradient(LEAF_SHADE, LEAF_LIGHT, radius * 0.3, radius * 1.9))


def clump(radius: float, height: float, low: Colour, high: Colour, sides: int = 6) -> Shape:
    """The cheapest shape that passes for a mass of leaves."""
    profile = [(radius * 0.85, 0), (radius, height * 0.45), (radius * 0.65, height * 0.85), (0, height)]
    return lathe(profile, sides, SMOOTH).painted(gradient(low, high, height * 0.15, height))


def _shaded(shape: Shape, factor: float) -> Shape:
    return shape.with_corners(lambda corner: replace(corner, colour=shade(corner.colour, factor)))
