"""A shape is a painted set of polygons. It is a value: every method returns a new shape."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from math import cos, radians
from typing import Callable, Iterable, Sequence

from mathutils import Euler, Matrix, Vector, geometry

from modelling.paint import MATTE, WHITE, Colour, Material, Paint

Point = Sequence[float]

FLAT = 1.0
CREASED = 50.0
SMOOTH = 180.0


@dataclass(frozen=True)
class Corner:
    position: Vector
    normal: Vector
    colour: Colour = WHITE
    # As in Blender, v runs up the image.
    uv: tuple[float, float] | None = None


@dataclass(frozen=True)
class Face:
    """A polygon whose corners run anticlockwise, seen from outside."""

    corners: tuple[Corner, ...]
    material: Material = MATTE

    @property
    def positions(self) -> list[Vector]:
        return [corner.position for corner in self.corners]

    @property
    def centre(self) -> Vector:
        return sum(self.positions, Vector()) / len(self.corners)

    @property
    def normal(self) -> Vector:
        return geometry.normal(self.positions)

    def triangles(self) -> list[tuple[int, ...]]:
        """Indices into corners. The polygon may be concave."""
        positions, normal = self.positions, self.normal
        triangles = []
        for indices in geometry.tessellate_polygon([positions]):
            is_reversed = geometry.normal([positions[index] for index in indices]).dot(normal) < 0
            triangles.append(tuple(reversed(indices)) if is_reversed else tuple(indices))
        return triangles


@dataclass(frozen=True)
class Shape:
    faces: tuple[Face, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.faces + other.faces)

    @property
    def positions(self) -> list[Vector]:
        """Of every corner of every face, so a shared point comes more than once."""
        return [position for face in self.faces for position in face.positions]

    def with_corners(self, change: Callable[[Corner], Corner]) -> Shape:
        return Shape(tuple(replace(face, corners=tuple(map(change, face.corners))) for face in self.faces))

    def transformed(self, matrix: Matrix) -> Shape:
        normal_matrix = matrix.to_3x3().inverted().transposed()

        def transform(corner: Corner) -> Corner:
            normal = (normal_matrix @ corner.normal).normalized()
            return replace(corner, position=matrix @ corner.position, normal=normal)

        result = self.with_corners(transform)
        return result if matrix.determinant() > 0 else result._rewound()

    def inside_out(self) -> Shape:
        return self.with_corners(lambda corner: replace(corner, normal=-corner.normal))._rewound()

    def _rewound(self) -> Shape:
        return Shape(tuple(replace(face, corners=face.corners[::-1]) for face in self.faces))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return self.transformed(Matrix.Translation((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Turns about the origin: first about X, then Y, then Z. x=90 makes a shape's top face south."""
        return self.transformed(Euler((radians(x), radians(y), radians(z))).to_matrix().to_4x4())

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Shape:
        return self.transformed(Matrix.Diagonal((x, y, z, 1)))

    def resized(self, factor: float) -> Shape:
        return self.scaled(factor, factor, factor)

    def mirrored(self) -> Shape:
        """The shape together with its reflection in the plane X = 0."""
        return self + self.scaled(x=-1)

    def around(self, count: int) -> Shape:
        """Copies spaced evenly about the Z axis."""
        return join(self.turned(z=360 * index / count) for index in range(count))

    def warped(self, warp: Callable[[Vector], Point], crease: float = CREASED) -> Shape:
        """Moves every point through a function, and works out the normals again."""
        bent = self.with_corners(lambda corner: replace(corner, position=Vector(warp(corner.position))))
        return bent.smoothed(crease)

    def smoothed(self, crease: float = CREASED) -> Shape:
        """Shares normals between faces that meet at less than the crease angle.

        Larger faces weigh more, which keeps the sides of a box flat and rounds only its bevels.
        """
        meeting = defaultdict(list)
        for face in self.faces:
            normal, area = face.normal, _area(face)
            for position in face.positions:
                meeting[rounded(position)].append((normal, area))

        threshold = cos(radians(crease)) - 1e-5
        faces = []
        for face in self.faces:
            own_normal = face.normal
            corners = []
            for corner in face.corners:
                neighbours = meeting[rounded(corner.position)]
                shares = [normal * area for normal, area in neighbours if normal.dot(own_normal) >= threshold]
                corners.append(replace(corner, normal=sum(shares, Vector()).normalized()))
            faces.append(replace(face, corners=tuple(corners)))
        return Shape(tuple(faces))

    def painted(self, paint: Paint, material: Material = MATTE,
                where: Callable[[Face], bool] | None = None) -> Shape:
        """Paints every face, or only those that `where` picks."""
        def colour(corner: Corner) -> Corner:
            return replace(corner, colour=paint(corner.position) if callable(paint) else paint)

        faces = []
        for face in self.faces:
            is_picked = where is None or where(face)
            faces.append(Face(tuple(map(colour, face.corners)), material) if is_picked else face)
        return Shape(tuple(faces))

    def tinted(self, tint: Colour) -> Shape:
        """Colours the faces that the engine would, for pictures that are drawn without it."""
        def dye(corner: Corner) -> Corner:
            red, green, blue = (own * share for own, share in zip(corner.colour, tint))
            return replace(corner, colour=(red, green, blue))

        fixed = self.without(lambda face: face.material.takes_tint)
        return fixed + self.without(lambda face: not face.material.takes_tint).with_corners(dye)

    def mapped(self, uv_at: Callable[[Vector, Face], tuple[float, float]]) -> Shape:
        """Gives texture coordinates, from each corner's position and its face."""
        faces = []
        for face in self.faces:
            corners = tuple(replace(corner, uv=uv_at(corner.position, face)) for corner in face.corners)
            faces.append(replace(face, corners=corners))
        return Shape(tuple(faces))

    def without(self, is_unwanted: Callable[[Face], bool]) -> Shape:
        return Shape(tuple(face for face in self.faces if not is_unwanted(face)))

    def without_underside(self, steepness: float = 0.6) -> Shape:
        """Drops the faces that look down, which the camera never sees."""
        return self.without(lambda face: face.normal.z < -steepness)


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(face for shape in shapes for face in shape.faces))


def mesh(polygons: Iterable[Sequence[Point]], crease: float = CREASED) -> Shape:
    """A white shape from polygons. Repeated points are merged, so a quad may close to a triangle."""
    faces = []
    for polygon in polygons:
        distinct = {rounded(point): Vector(point) for point in polygon}
        if len(distinct) >= 3:
            faces.append(Face(tuple(Corner(point, Vector()) for point in distinct.values())))
    return Shape(tuple(faces)).smoothed(crease)


def rounded(values: Iterable[float]) -> tuple[float, ...]:
    """A key under which nearly equal vectors match. Adding zero clears the sign of -0.0."""
    return tuple(round(value, 5) + 0.0 for value in values)


def _area(face: Face) -> float:
    positions = face.positions
    edges = zip(positions, positions[1:] + positions[:1])
    return sum((start.cross(end) for start, end in edges), Vector()).length / 2
