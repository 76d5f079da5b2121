"""Greenery that several themes' props use."""

from modelling.paint import radial, rgb
from modelling.shape import SMOOTH, Shape, mesh

LEAF_BASE, LEAF_TIP = rgb(0x3F9440), rgb(0xA5DB62)


def blade(length: float, width: float, rise: float) -> Shape:
    """A folded leaf that arches away to the north."""
    root, tip = (0, 0, 0), (0, length, rise * 0.75)
    left, right = (-width, length * 0.55, rise), (width, length * 0.55, rise)
    shape = mesh([[root, right, left], [left, right, tip]], SMOOTH)
    return shape.painted(radial(LEAF_BASE, LEAF_TIP, length))
