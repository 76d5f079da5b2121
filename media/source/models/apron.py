"""The low step that a hero stands on to work a control. It spreads the control's colour over its cell."""

from modelling.model import Part
from modelling.outlines import arc, inset, symmetric
from modelling.paint import WHITE, gradient, shade
from modelling.shape import Shape
from modelling.solids import sheet
from models.details import relief
from models.palette import INK, PAINTWORK, TINT_SHADE

HEIGHT = 0.02
OUTLINE = symmetric([*arc(0.47, -90, 0, 4), (0.47, 0.48)])
SYMBOL = Part("symbol", pivot=(0, -0.2, HEIGHT))


def apron() -> Shape:
    """Darker than what stands on it, and darkest at its foot."""
    paint = gradient(TINT_SHADE, shade(WHITE, 0.12), -0.45, 0.3, axis=1)
    return (relief(OUTLINE, HEIGHT - 0.004, 0.01).painted(INK) +
            sheet(inset(OUTLINE, 0.03), HEIGHT).painted(paint, PAINTWORK))
