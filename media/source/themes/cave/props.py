"""Crystals, stalagmites and glowing fungi."""

from functools import partial

from modelling.paint import GLOW, Colour, gradient, rgb
from modelling.shape import Shape
from modelling.solids import lathe
from themes.ornaments import chippings, crystal, mushroom, splayed

AQUA = (rgb(0x0E9C8C), rgb(0xA8FFE0))
ROSE = (rgb(0xC8387C), rgb(0xFFC0DC))
LIME = (rgb(0x3C9C3C), rgb(0xDCFF9C))
CALCITE_LOW, CALCITE_HIGH = rgb(0x7C7C88), rgb(0xEADCC4)
FUNGUS, STALK, RUBBLE = rgb(0x8CF0E0), rgb(0xD8E4D8), rgb(0x8C8C96)


def cluster(colours: tuple[Colour, Colour], count: int) -> Shape:
    return splayed(crystal(0.64, *colours), count, 42, 0.05).turned(x=-10).moved(z=0.05)


def stalagmites() -> Shape:
    column = lathe([(0.16, 0), (0.1, 0.22), (0.07, 0.42), (0, 0.66)], 5, 30)
    return splayed(column.painted(gradient(CALCITE_LOW, CALCITE_HIGH, 0, 0.5)), 3, 8, 0.2)


def fungi() -> Shape:
    return splayed(mushroom(0.16, 0.32, FUNGUS, STALK, GLOW), 3, 28, 0.09)


def splinters() -> Shape:
    return splayed(crystal(0.11, *AQUA, sides=3), 2, 50, 0.02)


def sprout() -> Shape:
    return mushroom(0.045, 0.05, FUNGUS, STALK)


ON_WALLS = (
    partial(cluster, AQUA, 5), partial(cluster, ROSE, 4), stalagmites,
    partial(cluster, AQUA, 3), fungi, partial(cluster, LIME, 4),
)
ON_FLOORS = (chippings(RUBBLE), splinters, sprout)
