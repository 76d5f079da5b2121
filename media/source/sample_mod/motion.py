"""Poses and clips. Angles are in degrees, and `time` runs from 0 to 1 through a clip."""

from dataclasses import dataclass
from math import pi, radians, sin
from typing import Callable

from mathutils import Euler, Matrix, Vector

from modelling.model import Model
from modelling.shape import Point

# How parts have moved from rest, each about its own pivot.
Pose = dict[str, Matrix]

# Which way along X each side of a model lies.
SIDES = {"left": 1, "right": -1}


@dataclass(frozen=True)
class Clip:
    """Its pose names the same parts at all times."""

    name: str
    seconds: float
    pose: Callable[[float], Pose]


def move(x: float = 0, y: float = 0, z: float = 0, shift: Point = (0, 0, 0)) -> Matrix:
    """Turns as Shape.turned does, and then shifts. A positive x leans forward, and y to the east."""
    return Matrix.Translation(shift) @ Euler((radians(x), radians(y), radians(z))).to_matrix().to_4x4()


def swing(cycles: float) -> float:
    return sin(2 * pi * cycles)


def progress(value: float, start: float, end: float) -> float:
    """From 0 at the start to 1 at the end, which may be the lesser."""
    return min(max((value - start) / (end - start), 0.0), 1.0)


def ease(value: float, start: float, end: float) -> float:
    share = progress(value, start, end)
    return share * share * (3 - 2 * share)


def arch(value: float, start: float, end: float) -> float:
    """Rises to 1 and falls again as a thrown thing does, and is 0 before and after."""
    share = progress(value, start, end)
    return 4 * share * (1 - share)


def grounded(model: Model, pose: Pose, height: float = 0) -> Pose:
    """Lifts the root, which is the first part, until the model's lowest point is at a height."""
    placings: dict[str | None, Matrix] = {None: Matrix()}
    heights = []
    for part in model:
        pivot = Vector(part.pivot)
        own = Matrix.Translation(pivot) @ pose.get(part.name, Matrix()) @ Matrix.Translation(-pivot)
        placings[part.name] = placing = placings[part.parent] @ own
        heights += [(placing @ point).z for point in part.shape.positions]
    root = model[0].name
    return pose | {root: move(shift=(0, 0, height - min(heights))) @ pose[root]}
