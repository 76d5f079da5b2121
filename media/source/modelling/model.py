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


def triangle_count(model: Model) -> int:
    return sum(len(face.corners) - 2 for part in model for face in part.shape.faces)
