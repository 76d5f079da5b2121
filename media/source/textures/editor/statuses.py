"""Badges for problems and proofs."""

from painting.colour import rgb
from painting.shapes import arc, circle, polygon
from textures.editor.pen import AMBER, PEN, Icon, line

CORAL = rgb("#ff6b5e")
GREEN = rgb("#5fd07a")
GREY = rgb("#a39fb0")
DISC = circle(10.5)
# Dark marks look thinner than light strokes of the same width.
BOLDER = 0.25


def warning() -> Icon:
    sign = polygon([(0, -8.5), (9.5, 8), (-9.5, 8)]).grown(2)
    mark = line((0, -3), (0, 2)) | circle(1.15).moved(0, 6.3)
    return Icon(sign - mark.grown(BOLDER), colour=AMBER)


def error() -> Icon:
    return Icon(DISC - line((-4, -4), (4, 4)).paired().grown(BOLDER), colour=CORAL)


def proven() -> Icon:
    return Icon(DISC - line((-5, 0.5), (-1.5, 4), (5, -3.5)).grown(BOLDER), colour=GREEN)


def unproven() -> Icon:
    hook = arc(3.2, -80, 145, PEN).moved(0, -3.2) | line((1.84, -0.58), (0, 0.8), (0, 1.8))
    return Icon(DISC - (hook | circle(1.15).moved(0, 6)).grown(BOLDER), colour=GREY)


ICONS = {"warning": warning, "error": error, "proven": proven, "unproven": unproven}
