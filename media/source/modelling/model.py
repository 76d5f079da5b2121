"""A model is a list of named parts, which the engine moves about their pivots."""

from dataclasses import dataclass
from typing import Sequence

from modelling.shape import Point, Shape


@dataclass(frozen=True)
class Part:
    """Shape and pivot are both in the model's space, even for a child. Without a shape it marks a place."""

    name: str
    shape: Shape = Shape()
    pivot: Point = (0, 0, 0)
    parent: str | None = None


Model = Sequence[Part]


def check_budget(name: str, model: Model, most_triangles: int) -> int:
    """Returns the number of triangles, and stops the build if they are too many."""
    triangles = sum(len(face.corners) - 2 for part in model for face in part.shape.faces)
    if triangles > most_triangles:
        raise SystemExit(f"{name} has {triangles} triangles, and may have {most_triangles}.")
    return triangles
