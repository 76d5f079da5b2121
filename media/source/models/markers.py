"""Pieces that only tell the player something."""

from modelling.model import Model, Part
from modelling.outlines import inset, rectangle, symmetric
from modelling.paint import TINT_GLOW, WHITE, gradient
from modelling.solids import box, extrude, sheet
from models.details import relief, rivet
from models.palette import CREAM, EMBER, INK, STEEL_LIGHT, TINT_SHADE, WOOD, WOOD_DARK, WOOD_GRAIN


def sign() -> Model:
    """Low and in the middle, so that it hides nothing behind it. It sinks out of a hero's way."""
    board = box(0.62, 0.4, 0.06, bevel=0.02).painted(gradient(WOOD_DARK, WOOD, -0.04, 0.04))
    note = relief(rectangle(0.48, 0.29), 0.008, 0.006).painted(CREAM)
    for width, y, colour in [(0.22, 0.075, EMBER), (0.36, -0.005, WOOD_GRAIN), (0.28, -0.075, WOOD_GRAIN)]:
        note += sheet(rectangle(width, 0.04, chamfer=0.012), 0.011).moved(width / 2 - 0.18, y).painted(colour)
    note += rivet(0.022, STEEL_LIGHT).moved(x=0.272).mirrored()
    face = (board + note.moved(z=0.03)).turned(z=3).turned(x=62).moved(0, -0.02, 0.42)
    post = box(0.1, 0.08, 0.4, bevel=0.015).moved(0, 0.02, 0.19).painted(WOOD_DARK)
    footing = relief(rectangle(0.22, 0.13, chamfer=0.03), 0.06, 0.02).painted(WOOD_GRAIN)
    return [Part("body", face + post.without_underside() + footing)]


def pointer() -> Model:
    """An arrow with its tip at the origin. It leans back to face the camera."""
    outline = symmetric([(0, 0.04), (0.2, 0.26), (0.085, 0.26), (0.085, 0.44)])
    arrow = extrude(outline, 0.05, bevel=0.022).painted(TINT_SHADE, TINT_GLOW)
    arrow = arrow.painted(WHITE, TINT_GLOW, where=lambda face: face.normal.z > 0.99)
    border = extrude(inset(outline, -0.028), 0.04).moved(z=-0.02).painted(INK)
    return [Part("body", (arrow + border).turned(x=48))]
