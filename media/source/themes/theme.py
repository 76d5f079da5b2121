"""What a theme must supply. Painters work in cells, with y running down the picture."""

from dataclasses import dataclass
from typing import Callable, Sequence

from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import Array
from painting.noise import Random
from themes.walls import Profile

Painter = Callable[[Canvas, Random], None]


@dataclass(frozen=True)
class Walls:
    # The cross-section for a given height.
    profile: Callable[[float], Profile]
    # Paints one cell of side, from the middle of a cell to the middle of the next, given each ring's y.
    side: Callable[[Canvas, Random, Sequence[float]], None]
    # Paints the top of a quarter, with the cell's centre at 0, 0, given each pixel's distance to open ground.
    top: Callable[[Canvas, Random, Array], None]
    # Adds shapes with only vertex colours to a quarter, given its case and height.
    trim: Callable[[str, float], Shape] | None = None


@dataclass(frozen=True)
class Edge:
    """A part for a cell's south edge. Its picture is projected from the south, with x from 0 to 1."""

    shape: Callable[[], Shape]
    paint: Painter


@dataclass(frozen=True)
class Theme:
    name: str
    floors: tuple[Painter, Painter, Painter, Painter]
    walls: Walls
    cliffs: tuple[Edge, Edge, Edge]
    bank: Edge
    rim: Edge
    wall_props: Sequence[Callable[[], Shape]]
    floor_props: Sequence[Callable[[], Shape]]
