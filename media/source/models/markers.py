"""Pieces that only tell the player something."""

from modelling.model import Model, Part
from modelling.outlines import rectangle
from modelling.paint import GLOW, TINT_GLOW, WHITE, gradient
from modelling.shape import FLAT, Shape
from modelling.solids import box, lathe, sheet
from models.details import relief, rivet
from models.palette import CREAM, EMBER, INK, STEEL_LIGHT, TINT_DEEP, TINT_SHADE, WOOD, WOOD_DARK, WOOD_GRAIN

GOAL_HEIGHT = 0.024


def goal() -> Model:
    """Brackets in the very corners of the cell, where a crate leaves them in view, round a target."""
    bracket = [(0.495, 0.17), (0.495, 0.495), (0.17, 0.495), (0.17, 0.365), (0.3, 0.365), (0.365, 0.3),
               (0.365, 0.17)]
    brackets = _edged(relief(bracket, GOAL_HEIGHT, 0.014)).around(4)
    ring = lathe([(0.3, 0), (0.286, GOAL_HEIGHT), (0.236, GOAL_HEIGHT), (0.222, 0.012)], 20, FLAT)
    centre = lathe([(0.222, 0.012), (0, 0.012)], 20).painted(TINT_DEEP, TINT_GLOW)
    mark = brackets + _edged(ring) + centre
    return [Part("body", mark), Part("symbol", pivot=(0, 0, 0.012), parent="body")]


def sign() -> Model:
    board = box(0.62, 0.4, 0.06, bevel=0.02).painted(gradient(WOOD_DARK, WOOD, -0.04, 0.04))
    note = relief(rectangle(0.48, 0.29), 0.008, 0.006).painted(CREAM)
    for width, y, colour in [(0.22, 0.075, EMBER), (0.36, -0.005, WOOD_GRAIN), (0.28, -0.075, WOOD_GRAIN)]:
        note += sheet(rectangle(width, 0.04, chamfer=0.012), 0.011).moved(width / 2 - 0.18, y).painted(colour)
    note += rivet(0.022, STEEL_LIGHT).moved(x=0.272).mirrored()
    face = (board + note.moved(z=0.03)).turned(z=3).turned(x=62).moved(0, 0.42, 0.6)
    post = box(0.1, 0.08, 0.58, bevel=0.015).moved(0, 0.45, 0.28).painted(WOOD_DARK)
    footing = relief(rectangle(0.22, 0.13, chamfer=0.03), 0.06, 0.02).moved(y=0.435).painted(WOOD_GRAIN)
    return [Part("body", face + post.without_underside() + footing)]


def pointer() -> Model:
    """Long and slim, so that its tip shows beneath its top from above."""
    gem = lathe([(0, 0), (0.12, 0.33), (0.075, 0.365), (0, 0.365)], 6, FLAT)
    facets = gem.painted(gradient(WHITE, TINT_SHADE, 0, 0.33), TINT_GLOW)
    facets = facets.painted(WHITE, TINT_GLOW, where=lambda face: face.normal.z > 0)
    # Back faces are culled, so a larger copy turned inside out draws an outline.
    outline = gem.scaled(1.22, 1.22, 1.24).moved(z=-0.07).inside_out().painted(WHITE, GLOW)
    return [Part("body", (facets + outline).moved(z=0.07))]


def _edged(shape: Shape) -> Shape:
    """Tinted, with dark slopes that set it off from any floor."""
    return shape.painted(WHITE, TINT_GLOW).painted(INK, where=lambda face: face.normal.z < 0.95)
