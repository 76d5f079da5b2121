"""What the catalogue holds for one model."""

from dataclasses import dataclass
from typing import Callable

from modelling.model import Model


@dataclass(frozen=True)
class Entry:
    make: Callable[[], Model]
    most_triangles: int = 600
    # Kept low where parts move apart, since the shadow of one would stay behind on the other.
    occlusion: float = 0.7
