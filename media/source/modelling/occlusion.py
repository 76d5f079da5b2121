"""Bakes ambient occlusion into vertex colours, with a fixed fan of rays."""

from collections import defaultdict
from dataclasses import replace
from math import cos, pi, sin, sqrt
from statistics import fmean

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.model import Model
from modelling.outlines import rectangle
from modelling.paint import shade
from modelling.shape import Corner, Shape, join, rounded
from modelling.solids import sheet

RAY_COUNT = 48
GOLDEN_ANGLE = pi * (3 - sqrt(5))
SURFACE_GAP = 0.002
# Corners often lie inside a neighbouring shape, so each is sampled a little way into its face.
SAMPLE_INSET = 0.2
BURIED_SHARE = 0.5

GROUND = sheet(rectangle(20, 20))


def occlude(shape: Shape, surroundings: Shape = GROUND, reach: float = 0.3, strength: float = 0.75) -> Shape:
    """Darkens a shape where it, or its surroundings, hide the sky. Glowing faces are darkened less."""
    tree = _tree(shape + surroundings)
    samples = defaultdict(list)
    for face in shape.faces:
        centre, normal = face.centre, face.normal
        for corner in face.corners:
            origin = corner.position.lerp(centre, SAMPLE_INSET) + normal * SURFACE_GAP
            cover = _cover(tree, origin, normal, reach)
            if cover is not None:
                samples[_key(corner)].append(cover)

    faces = []
    for face in shape.faces:
        corners = []
        for corner in face.corners:
            cover = fmean(samples.get(_key(corner), [BURIED_SHARE]))
            light = 1 - strength * cover * (1 - face.material.glow)
            corners.append(replace(corner, colour=shade(corner.colour, light)))
        faces.append(replace(face, corners=tuple(corners)))
    return Shape(tuple(faces))


def occlude_model(model: Model, surroundings: Shape = GROUND, reach: float = 0.3,
                  strength: float = 0.75) -> Model:
    """Occludes every part against all the others, as they stand at rest."""
    result = []
    for part in model:
        others = join(other.shape for other in model if other is not part)
        result.append(replace(part, shape=occlude(part.shape, surroundings + others, reach, strength)))
    return result


def _key(corner: Corner) -> tuple[float, ...]:
    return rounded((*corner.position, *corner.normal))


def _tree(shape: Shape) -> BVHTree:
    points: list[Vector] = []
    triangles = []
    for face in shape.faces:
        triangles += [[len(points) + index for index in triangle] for triangle in face.triangles()]
        points += face.positions
    return BVHTree.FromPolygons(points, triangles)


def _cosine_weighted_rays() -> list[Vector]:
    rays = []
    for index in range(RAY_COUNT):
        spread = sqrt((index + 0.5) / RAY_COUNT)
        angle = index * GOLDEN_ANGLE
        rays.append(Vector((spread * cos(angle), spread * sin(angle), sqrt(1 - spread ** 2))))
    return rays


RAYS = _cosine_weighted_rays()


def _cover(tree: BVHTree, origin: Vector, normal: Vector, reach: float) -> float | None:
    """How much of the sky is hidden, from 0 to 1, or None for a point inside a solid."""
    rotation = normal.to_track_quat("Z", "Y")
    cover = 0.0
    hits_from_inside = 0
    for ray in RAYS:
        direction = rotation @ ray
        _, hit_normal, _, distance = tree.ray_cast(origin, direction, reach)
        if distance is not None:
            cover += 1 - (distance / reach) ** 2
            hits_from_inside += hit_normal.dot(direction) > 0
    return None if hits_from_inside > RAY_COUNT * BURIED_SHARE else cover / RAY_COUNT
