"""Keyholes and keys, and the lock that takes a key."""

from modelling.model import Model, Part
from modelling.outlines import Outline, arc, inset, rectangle, symmetric
from modelling.paint import WHITE, gradient
from modelling.shape import FLAT, Shape
from modelling.solids import lathe, loft, sheet, terrace
from models.apron import SYMBOL, apron
from models.details import relief
from models.palette import GOLD, GOLD_LIGHT, INK, LUSTROUS, PAINTWORK, STEEL_DARK, TINT_DEEP

# One unit tall, about the origin.
KEYHOLE: Outline = symmetric([(0.24, -0.5), *arc(0.29, -65, 90, 4, centre=(0, 0.21))])
KEY_BLADE: Outline = [(-0.05, -0.38), (0.19, -0.38), (0.19, -0.29), (0.05, -0.29), (0.05, -0.23),
                      (0.16, -0.23), (0.16, -0.14), (0.05, -0.14), (0.05, 0.04), (-0.05, 0.04)]
KEY_BOW_Y = 0.19
BRASS = gradient(GOLD, GOLD_LIGHT, -0.3, 0.3, axis=1)

HEADSTONE = symmetric([(0.46, -0.33), *arc(0.3, 0, 90, 3, centre=(0.16, 0.06))])
FACE_CENTRE = (0, 0.26, 0.33)
FACE_LEAN = 56


def key_face() -> Shape:
    """One side of a key, lying flat with its bow to the north."""
    bow = lathe([(0.2, 0), (0.17, 0.05), (0.11, 0.05), (0.08, 0)], 10).moved(y=KEY_BOW_Y)
    return bow + terrace(KEY_BLADE, [(-0.012, 0), (0.012, 0.04)], FLAT)


def lock_plate() -> Shape:
    """Lies face up, one unit square. Its dark edge keeps the brass apart from yellow paint."""
    outline = rectangle(1, 1, chamfer=0.2)
    plate = terrace(outline, [(0, -0.1), (0, 0.02)], FLAT).painted(INK)
    plate += relief(inset(outline, 0.07), 0.04, 0.04).moved(z=0.02).painted(BRASS, LUSTROUS)
    return plate + sheet(KEYHOLE).resized(0.66).moved(z=0.07).painted(INK)


def key_trigger() -> Model:
    """A lock as wide as its cell, which leans back from whoever stands at it."""
    def leaning(shape: Shape) -> Shape:
        return shape.turned(x=FACE_LEAN).moved(*FACE_CENTRE)

    face = leaning(relief(HEADSTONE, 0.04, 0.04))
    edge = leaning(sheet(HEADSTONE)).faces[0].positions
    case = loft([[(x, y, 0) for x, y, _ in edge], edge], FLAT) + face
    case = case.painted(gradient(TINT_DEEP, WHITE, -0.1, 0.3), PAINTWORK)
    plate = leaning(lock_plate().scaled(0.54, 0.56, 0.5).moved(0, 0.015, 0.05))
    # It lies across the lock, since end on it would be only a sliver.
    key = key_face().painted(gradient(STEEL_DARK, WHITE, 0, 0.04), LUSTROUS)
    key = key.resized(1.05).turned(z=-65).moved(0.04, 0.05, 0.11)
    return [Part("base", apron() + case + plate), Part("key", leaning(key), FACE_CENTRE), SYMBOL]
