"""Crystals, stalagmites and glowing fungi."""

from functools import partial

from modelling.paint import GLOW, Colour, gradient, rgb
from modelling.shape import Shape
from modelling.solids import lathe
from themes.ornaments import chippings, crystal, mushroom, propped, splayed

AQUA = (rgb(0x0E9C8C), rgb(0xA8FFE0))
ROSE = (rgb(0xC8387C), rgb(0xFFC0DC))
LIME = (rgb(0x3C9C3C), rgb(0xDCFF9C))
CALCITE_LOW, CALCITE_HIGH = rgb(0x7C7C88), rgb(0xEADCC4)
FUNGUS, STALK, RUBBLE = rgb(0x8CF0E0), rgb(0xD8E4D8), rgb(0x8C8C96)


def cluster(colours: tuple[Colour, Colour], count: int) -> Shape:
    shard = crystal(0.8, *colours).scaled(1.1, 1.1)
    return splayed(shard, count, 48, 0.08).turned(x=-10).moved(y=-0.1, z=0.06)


def stalagmites() -> Shape:
    column = lathe([(0.16, 0), (0.1, 0.22), (0.07, 0.42), (0, 0.66)], 5, 30)
    column = column.painted(gradient(CALCITE_LOW, CALCITE_HIGH, 0, 0.5))
    return splayed(column, 3, 8, 0.2).scaled(1.45, 1.2, 1.3)


def fungi() -> Shape:
    """In a row, and leaning back to show their stalks."""
    fungus = mushroom(0.25, 0.42, FUNGUS, STALK, GLOW)
    small = fungus.resized(0.68).turned(y=36).moved(0.1, -0.1)
    small += fungus.resized(0.58).turned(y=-42).moved(-0.12, -0.1)
    return propped(fungus + small, 28).moved(y=-0.14, z=0.14)


def splinters() -> Shape:
    return splayed(crystal(0.11, *AQUA, sides=3), 2, 50, 0.02)


def sprout() -> Shape:
    return mushroom(0.045, 0.05, FUNGUS, STALK)


ON_WALLS = (
    partial(cluster, AQUA, 5), partial(cluster, ROSE, 4), stalagmites,
    partial(cluster, AQUA, 3), fungi, partial(cluster, LIME, 4),
)
ON_FLOORS = (chippings(RUBBLE), splinters, sprout)
