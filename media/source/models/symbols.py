"""A glyph for each colour, conveyor group and hero, so that no puzzle depends on telling colours apart."""

from modelling.model import Model, Part, check_budget
from modelling.outlines import Outline, arc, rosette, symmetric
from modelling.paint import WHITE, Material
from modelling.shape import FLAT, Shape
from modelling.solids import lathe, terrace
from models.palette import INK

TRIANGLES_EACH = 80
THICKNESS = 0.015
BORDER = 0.026
ENAMEL = Material("enamel", glow=0.6)

HEART = symmetric([(0, -0.125), *arc(0.072, -40, 140, 6, centre=(0.064, 0.05)), (0, 0.075)])
SUN = rosette([0.145, 0.092], 10)
CLOVER = [(-0.03, -0.135), (0.03, -0.135), (0.014, -0.06), *arc(0.058, -110, 90, 5, centre=(0.078, -0.02)),
          *arc(0.06, -25, 205, 6, centre=(0, 0.072)), *arc(0.058, 90, 290, 5, centre=(-0.078, -0.02)),
          (-0.014, -0.06)]
DROP = [*arc(0.096, 150, 390, 10, centre=(0, -0.045)), (0, 0.145)]
MOON = [*arc(0.135, 62, 318, 12), *arc(0.1, 268, 112, 6, centre=(0.07, 0.012))]
DIAMOND = rosette([0.15, 0.112], 2)
CROSS = symmetric([(0.042, -0.13), (0.042, -0.042), (0.13, -0.042), (0.13, 0.042), (0.042, 0.042),
                   (0.042, 0.13)])
# Three tongues, so that it is not taken for the drop.
TUFT = [(-0.04, -0.13), (0.04, -0.13), (0.1, -0.085), (0.118, -0.02), (0.1, 0.06), (0.058, 0.01),
        (0.042, 0.08), (0.045, 0.155), (-0.025, 0.09), (-0.052, -0.02), (-0.108, 0.03), (-0.112, -0.04),
        (-0.09, -0.095)]
LEAF = [(-0.11, -0.135), (-0.06, -0.085), (0.01, -0.09), (0.075, -0.05), (0.115, 0.025), (0.125, 0.125),
        (0.025, 0.115), (-0.05, 0.075), (-0.09, 0.01), (-0.085, -0.06), (-0.135, -0.11)]
SCARF = [(-0.135, -0.01), (-0.135, -0.095), (-0.045, -0.005), (0.045, -0.095), (0.135, 0.01), (0.135, 0.095),
         (0.045, 0.005), (-0.045, 0.095)]
TOP_HAT = symmetric([(0.135, -0.11), (0.135, -0.06), (0.068, -0.06), (0.085, 0.115)])


def _glyph(outline: Outline) -> Shape:
    return terrace(outline, [(-BORDER, 0.002), (0, THICKNESS)], FLAT)


def _pips(*places: float) -> Shape:
    """As on a die, for the conveyors' groups."""
    shape = Shape()
    for across in places:
        shape += _glyph(arc(0.062, 0, 320, 9, centre=(across, 0)))
    return shape


def _ring() -> Shape:
    return lathe([(0.135 + BORDER, 0.002), (0.135, THICKNESS), (0.078, THICKNESS), (0.078 - BORDER, 0.002)],
                 13, FLAT)


GLYPHS = {"red": _glyph(HEART), "yellow": _glyph(SUN), "green": _glyph(CLOVER), "cyan": _glyph(DROP),
          "blue": _glyph(MOON), "magenta": _glyph(DIAMOND), "white": _ring(), "black": _glyph(CROSS),
          "1": _pips(0), "2": _pips(-0.09, 0.09), "pip": _glyph(TUFT), "moss": _glyph(LEAF),
          "juno": _glyph(SCARF), "bram": _glyph(TOP_HAT)}


def symbols() -> Model:
    parts = []
    for name, glyph in GLYPHS.items():
        outlined = glyph.painted(INK, ENAMEL).painted(WHITE, ENAMEL, where=lambda face: face.normal.z > 0.999)
        parts.append(Part(name, outlined))
        check_budget(name, parts[-1:], TRIANGLES_EACH)
    return parts
