"""The colours and marks that the tokens of triggers share."""

from modelling.outlines import Outline, arc, circle, inset, ribbon
from modelling.paint import WHITE, Colour, gradient, mix, rgb
from modelling.shape import Shape, join
from modelling.solids import sheet
from models.details import clock_hand, line
from models.palette import CREAM, INK, LUSTROUS
from models.tokens import RELIEF_HEIGHT, plaque

AZURE = rgb(0x2385F0)
LIME = rgb(0x2DB343)
ORANGE = rgb(0xFF7A14)
VIOLET = rgb(0xA04BF0)
ROSE = rgb(0xFF4F9A)
TEAL = rgb(0x17C9C0)

COAT = 0.005


def enamelled(outline: Outline, colour: Colour) -> Shape:
    """A plaque that pales a little toward its top."""
    return plaque(outline, gradient(colour, mix(colour, WHITE, 0.2), -0.1, 0.3, axis=1))


def printed(mark: Shape, colour: Colour, coat: int = 1) -> Shape:
    """A flat mark on a plaque. A later coat covers an earlier one."""
    return mark.moved(z=RELIEF_HEIGHT + coat * COAT).painted(colour, LUSTROUS)


def strokes(paths: list[Outline], width: float) -> Shape:
    return join(line(path, width) for path in paths)


def clock_face(colour: Colour) -> Shape:
    hands = clock_hand(0.19, 0.06) + clock_hand(0.15, 0.06).turned(z=-115)
    dial = printed(sheet(circle(0.21, 12)), CREAM) + printed(hands, INK, coat=3)
    return enamelled(circle(0.28, 12), colour) + dial


def wave(radius: float, spread: float, steps: int) -> Shape:
    """A wave of sound, heading east."""
    outline = ribbon(arc(radius, -spread, spread, steps), 0.065)
    return sheet(inset(outline, -0.026)).painted(INK) + sheet(outline, 0.01).painted(CREAM, LUSTROUS)
