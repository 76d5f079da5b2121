"""Keyholes, keys and padlocks, and the plinth that takes a key."""

from modelling.model import Model, Part
from modelling.outlines import Outline, arc, inset, rectangle, ribbon, symmetric
from modelling.paint import GLOSSY, WHITE, gradient
from modelling.shape import FLAT, Shape
from modelling.solids import extrude, lathe, sheet, terrace
from models.badge import EAST, badge
from models.details import relief
from models.palette import (GOLD, GOLD_LIGHT, INK, IRON, LUSTROUS, PAINTWORK, STEEL, STEEL_DARK, STEEL_LIGHT,
                            TINT_DEEP)

# One unit tall, about the origin.
KEYHOLE: Outline = symmetric([(0.24, -0.5), *arc(0.29, -65, 90, 4, centre=(0, 0.21))])
KEY_BLADE: Outline = [(-0.05, -0.38), (0.19, -0.38), (0.19, -0.29), (0.05, -0.29), (0.05, -0.23),
                      (0.16, -0.23), (0.16, -0.14), (0.05, -0.14), (0.05, 0.04), (-0.05, 0.04)]
KEY_BOW_Y = 0.19
BRASS = gradient(GOLD, GOLD_LIGHT, -0.1, 0.2, axis=1)

PLINTH = (0.3, 0.35)
FACE_HEIGHT = 0.72
FACE_LEAN = 32


def key_face() -> Shape:
    """One side of a key, lying flat with its bow to the north."""
    bow = lathe([(0.2, 0), (0.17, 0.05), (0.11, 0.05), (0.08, 0)], 10).moved(y=KEY_BOW_Y)
    return bow + terrace(KEY_BLADE, [(-0.012, 0), (0.012, 0.04)], FLAT)


def padlock() -> Shape:
    """Lies face up, since only the view from above is sure to be clear. It is 0.55 long."""
    outline = rectangle(0.4, 0.31, chamfer=0.06)
    bow = ribbon([(0.115, 0.13), *arc(0.115, 0, 180, 4, centre=(0, 0.24)), (-0.115, 0.13)], 0.075)
    case = extrude(inset(outline, -0.025), 0.07).painted(INK)
    case += relief(outline, 0.035, 0.025).moved(z=0.07).painted(BRASS, LUSTROUS)
    shackle = sheet(inset(bow, -0.022), 0.04).painted(INK) + sheet(bow, 0.05).painted(STEEL_LIGHT, LUSTROUS)
    return (case + shackle + _keyhole(0.2).moved(z=0.108)).moved(y=-0.1)


def key_trigger() -> Model:
    """It is tall enough to look over a door in the same cell."""
    post = terrace(rectangle(0.3, 0.26, chamfer=0.05), [(0, 0), (0, 0.06), (0.06, 0.11), (0.07, 0.64)],
                   top=False)
    post = post.painted(gradient(IRON, STEEL, 0, 0.3), GLOSSY).moved(*PLINTH)

    shield = symmetric([(0.08, -0.25), (0.2, -0.13), (0.2, 0.14), (0.12, 0.23)])
    face = extrude(shield, 0.12, bevel=0.02).moved(z=-0.12)
    face = face.painted(gradient(TINT_DEEP, WHITE, -0.12, -0.02), PAINTWORK)
    face += relief(inset(shield, 0.05), 0.015, 0.01).painted(BRASS, LUSTROUS)
    face += _keyhole(0.29).moved(z=0.018)
    # It leans back in the lock, so that its bow is not seen edge on.
    key = key_face().painted(gradient(STEEL_DARK, WHITE, 0, 0.04), LUSTROUS)
    key = key.resized(0.85).moved(y=0.1).turned(x=68)
    pivot = (*PLINTH, FACE_HEIGHT)
    return [Part("base", post + face.turned(x=FACE_LEAN).moved(*pivot)),
            Part("key", key.moved(*pivot), pivot), *badge(EAST)]


def _keyhole(height: float) -> Shape:
    return sheet(KEYHOLE).resized(height).painted(INK)
