"""Floors that move: lifts, and platforms that vanish."""

from modelling.model import Model, Part
from modelling.outlines import rectangle, symmetric
from modelling.paint import GLOSSY, WHITE, gradient, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import lathe, sheet, terrace
from models.decking import Decking
from models.palette import GOLD_DARK, INK, LUSTROUS, STEEL, STEEL_DARK, WARNING

# Just proud of the ground, so that a deck at rest shows above it.
TOP = 0.03
# Between painted layers: enough for the depth buffer, and too little to see.
COAT = 0.003
LIFT_WIDTH = 0.98
LIFT_THICKNESS = 0.14
EDGE_WIDTH = 0.085
SLAB_WIDTH = 0.92
SLAB_THICKNESS = 0.18
UP_AND_DOWN = symmetric([(0, -0.22), (0.12, -0.06), (0.035, -0.06), (0.035, 0.06), (0.12, 0.06), (0, 0.22)])
POST_REACH = 0.42
MAST_HEIGHT = 0.78

BRACKET = [(0.48, 0.27), (0.48, 0.48), (0.27, 0.48), (0.27, 0.39), (0.39, 0.39), (0.39, 0.27)]
CORD = rgb(0xB4C4CC)


def lift(decking: Decking) -> Model:
    """The column is one unit long, and has no detail along its length for stretching to spoil."""
    deck = _slab(decking, LIFT_WIDTH, LIFT_THICKNESS, LIFT_WIDTH - 2 * EDGE_WIDTH)
    # The southern posts are short, so that they hide no rider.
    posts = _mast().moved(POST_REACH, POST_REACH) + _sleeve(0.26).moved(POST_REACH, -POST_REACH)
    deck += (_warning_edge().around(4) + posts.mirrored()).moved(z=TOP)
    piston = lathe([(0.24, -1), (0.24, 0)], 5)
    # The deck hides a short piston from the camera, so guide rods stand at its corners.
    rods = lathe([(0.06, -1), (0.06, 0)], 3).moved(POST_REACH, POST_REACH).around(4)
    column = (piston + rods).painted(gradient(decking.side, decking.dark, -1, 0), decking.material)
    return [Part("deck", deck), Part("column", column)]


def platform(decking: Decking) -> Model:
    slab = _slab(decking, SLAB_WIDTH, SLAB_THICKNESS, SLAB_WIDTH - 0.05)
    return [Part("slab", slab, (0, 0, TOP - SLAB_THICKNESS / 2)), Part("outline", _seat())]


def _seat() -> Shape:
    """Four dull brackets with a cord between them. They lie just below the slab's top, which covers them."""
    top = TOP - 2 * COAT
    bracket = terrace(BRACKET, [(0, TOP - SLAB_THICKNESS), (0, top)], FLAT).painted(STEEL_DARK)
    bracket = bracket.painted(STEEL, where=lambda face: face.normal.z > 0.99)
    cord = sheet(rectangle(0.54, 0.028), top - COAT).moved(y=0.43).painted(CORD)
    return (bracket + cord).around(4)


def _sleeve(height: float) -> Shape:
    sleeve = terrace(rectangle(0.15, 0.15), [(0, 0), (0, height)], FLAT)
    return sleeve.painted(gradient(GOLD_DARK, WARNING, 0, height), LUSTROUS)


def _mast() -> Shape:
    """A ram, under a sign that points up and down."""
    rod = lathe([(0.055, 0.36), (0.055, MAST_HEIGHT)], 3).painted(gradient(STEEL, WHITE, 0.36, 0.5), GLOSSY)
    arrows = sheet(UP_AND_DOWN, COAT).painted(WARNING, LUSTROUS)
    board = sheet(rectangle(0.3, 0.5)).painted(INK)
    return _sleeve(0.36) + rod + (board + arrows).turned(x=50).moved(0, -0.06, MAST_HEIGHT + 0.08)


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
