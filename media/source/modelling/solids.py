"""The basic shapes. Each starts white, at the origin."""

from math import cos, pi, sin
from typing import Sequence

import bmesh
from mathutils import Vector

from modelling.outlines import Outline, arc, circle, inset
from modelling.shape import CREASED, SMOOTH, Point, Shape, mesh


def box(width: float, depth: float, height: float, bevel: float = 0.0, bevel_steps: int = 1) -> Shape:
    """Centred on the origin."""
    cube = bmesh.new()
    bmesh.ops.create_cube(cube, size=1)
    bmesh.ops.scale(cube, vec=(width, depth, height), verts=cube.verts)
    if bevel > 0:
        bmesh.ops.bevel(cube, geom=cube.edges[:], offset=bevel, segments=bevel_steps, profile=0.5,
                        affect="EDGES")
    return _consume(cube)


def geodesic(radius: float, subdivisions: int) -> Shape:
    """A sphere of even triangles: 20 of them, and four times as many for each subdivision."""
    ball = bmesh.new()
    bmesh.ops.create_icosphere(ball, subdivisions=subdivisions + 1, radius=radius)
    return _consume(ball)


def loft(rings: Sequence[Sequence[Point]], crease: float = CREASED, bottom: bool = False,
         top: bool = False) -> Shape:
    """A skin over anticlockwise rings of equal length, from the bottom up, with optional end caps."""
    polygons: list[Sequence[Point]] = []
    for lower, upper in zip(rings, rings[1:]):
        for index in range(len(lower)):
            polygons.append([lower[index - 1], lower[index], upper[index], upper[index - 1]])
    if bottom:
        polygons.append(rings[0][::-1])
    if top:
        polygons.append(rings[-1])
    return mesh(polygons, crease)


def lathe(profile: Outline, sides: int = 12, crease: float = CREASED) -> Shape:
    """Spins (radius, height) points about Z. List them up the outside; a radius of 0 closes an end."""
    return loft([at_height(circle(radius, sides), height) for radius, height in profile], crease)


def sphere(radius: float, sides: int = 12, rings: int = 8) -> Shape:
    return lathe(arc(radius, -90, 90, rings), sides, SMOOTH)


def dome(radius: float, sides: int = 12, rings: int = 3) -> Shape:
    """The upper half of a sphere, open below."""
    return lathe(arc(radius, 0, 90, rings), sides, SMOOTH)


def torus(radius: float, thickness: float, sides: int = 12, tube_sides: int = 6) -> Shape:
    """Lies flat. Thickness is the radius of its tube."""
    return lathe(arc(thickness, 0, 360, tube_sides, centre=(radius, 0)), sides, SMOOTH)


def sheet(outline: Outline, height: float = 0.0) -> Shape:
    """One polygon, facing up."""
    return mesh([at_height(outline, height)])


def terrace(outline: Outline, steps: Outline, crease: float = CREASED, top: bool = True) -> Shape:
    """A lathe for any outline: steps are (inset, height) points, up the outside and in across the top."""
    return loft([at_height(inset(outline, distance), height) for distance, height in steps], crease, top=top)


def extrude(outline: Outline, height: float, bevel: float = 0.0, bottom: bool = False) -> Shape:
    """Stands on Z = 0, with its top edge bevelled."""
    rings = [at_height(outline, 0), at_height(outline, height - bevel)]
    if bevel > 0:
        rings.append(at_height(inset(outline, bevel), height))
    return loft(rings, bottom=bottom, top=True)


def tube(path: Sequence[Point], radii: float | Sequence[float], sides: int = 6, capped: bool = False,
         crease: float = SMOOTH) -> Shape:
    """Follows a path, with one radius or a radius for each point."""
    points = [Vector(point) for point in path]
    if isinstance(radii, (int, float)):
        radii = [radii] * len(points)
    across = (points[1] - points[0]).orthogonal()
    angles = [2 * pi * side / sides for side in range(sides)]
    rings = []
    for index, (point, radius) in enumerate(zip(points, radii)):
        along = (points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]).normalized()
        # Carrying the last ring's axis forward keeps the tube from twisting.
        across = (across - across.project(along)).normalized()
        sideways = along.cross(across)
        rings.append([point + (across * cos(angle) + sideways * sin(angle)) * radius for angle in angles])
    return loft(rings, crease, bottom=capped, top=capped)


def at_height(outline: Outline, height: float) -> list[Point]:
    return [(x, y, height) for x, y in outline]


def _consume(solid: bmesh.types.BMesh) -> Shape:
    polygons = [[tuple(vertex.co) for vertex in face.verts] for face in solid.faces]
    solid.free()
    # Blender's order of faces can depend on memory addresses.
    return mesh(sorted(_from_least_point(polygon) for polygon in polygons))


def _from_least_point(polygon: list[tuple[float, ...]]) -> list[tuple[float, ...]]:
    start = polygon.index(min(polygon))
    return polygon[start:] + polygon[:start]
