"""Floors that move: lifts, and platforms that vanish."""

from modelling.model import Model, Part
from modelling.outlines import inset, rectangle, ribbon, symmetric
from modelling.paint import GLOW, gradient, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import lathe, sheet, terrace
from models.decking import Decking
from models.palette import INK, LUSTROUS, WARNING

# Just proud of the ground, so that a deck at rest shows above it.
TOP = 0.03
# Between painted layers: enough for the depth buffer, and too little to see.
COAT = 0.003
LIFT_WIDTH = 0.98
LIFT_THICKNESS = 0.14
EDGE_WIDTH = 0.085
SLAB_WIDTH = 0.92
SLAB_THICKNESS = 0.18
ARROW = symmetric([(0.17, 0.075), (0, 0.28)])

SHIMMER = rgb(0xFFE3FB)
SHIMMER_EDGE = rgb(0x7A1FC4)


def lift(decking: Decking) -> Model:
    """The column is one unit long, and has no detail along its length for stretching to spoil."""
    arrow = sheet(inset(ARROW, -0.026), COAT).painted(INK)
    arrow += sheet(ARROW, 2 * COAT).painted(WARNING, LUSTROUS)
    marks = arrow.around(2) + _warning_edge().around(4)
    deck = _slab(decking, LIFT_WIDTH, LIFT_THICKNESS, LIFT_WIDTH - 2 * EDGE_WIDTH) + marks.moved(z=TOP)
    piston = lathe([(0.24, -1), (0.24, 0)], 8)
    # The deck hides a short piston from the camera, so guide rods stand at its corners.
    rods = lathe([(0.06, -1), (0.06, 0)], 4).moved(0.4, 0.4).around(4)
    column = (piston + rods).painted(gradient(decking.side, decking.dark, -1, 0), decking.material)
    return [Part("deck", deck), Part("column", column)]


def platform(decking: Decking) -> Model:
    slab = _slab(decking, SLAB_WIDTH, SLAB_THICKNESS, SLAB_WIDTH - 0.05)
    bracket = ribbon([(0.44, 0.23), (0.44, 0.44), (0.23, 0.44)], 0.045)
    outline = sheet(inset(bracket, -0.022), COAT).painted(SHIMMER_EDGE, GLOW)
    outline += sheet(bracket, 2 * COAT).painted(SHIMMER, GLOW)
    return [Part("slab", slab, (0, 0, TOP - SLAB_THICKNESS / 2)),
            Part("outline", outline.around(4).moved(z=TOP))]


def _slab(decking: Decking, width: float, thickness: float, pattern_width: float) -> Shape:
    bottom = TOP - thickness
    steps = [(0.025, bottom), (0, bottom + 0.03), (0, TOP - 0.02), (0.015, TOP - COAT)]
    body = terrace(rectangle(width, width), steps, FLAT)
    body = body.painted(gradient(decking.dark, decking.side, bottom - 0.03, TOP - 0.05), decking.material)
    body = body.painted(decking.dark, where=lambda face: face.normal.z > 0.99)
    return body + decking.pattern().scaled(pattern_width, pattern_width).moved(z=TOP)


def _warning_edge() -> Shape:
    """The north side of a striped border."""
    outer = LIFT_WIDTH / 2 - 0.012
    inner = outer - EDGE_WIDTH
    band = sheet([(-inner, inner), (inner, inner), (outer, outer), (-outer, outer)], COAT)
    stripe = sheet([(-0.09, inner), (0.02, inner), (0.09, outer), (-0.02, outer)], 2 * COAT)
    return band.painted(WARNING, LUSTROUS) + join(stripe.moved(x=x) for x in (-0.25, 0, 0.25)).painted(INK)
