"""Floor buttons. The outline tells how a button behaves, and the tint which gates it opens."""

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, inset, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, TINT, WHITE, gradient
from modelling.shape import Shape
from modelling.solids import terrace
from models.details import relief, spot
from models.palette import CREAM, INK, IRON, STEEL_LIGHT, TINT_SHADE

CAP_HEIGHT = 0.13


def square() -> Model:
    return _button(rectangle(0.6, 0.6, chamfer=0.03))


def round_button() -> Model:
    return _button(circle(0.31, 20))


def timer() -> Model:
    tick = spot(0.04, 0.07, 4).moved(0, 0.25, CAP_HEIGHT + 0.002).painted(INK)
    arrow = [(-0.065, 0.2), (0.065, 0.2), (0, 0.345)]
    hand = relief(inset(arrow, -0.02), 0.016, 0.02).painted(INK)
    hand = hand.painted(CREAM, GLOW, where=lambda face: face.normal.z > 0.99)
    button = _button(rosette([0.385, 0.29], 8), tick.around(8), margin=0.065)
    return [*button, Part("hand", hand.moved(z=CAP_HEIGHT), (0, 0, CAP_HEIGHT), "cap")]


def _button(outline: Outline, markings: Shape = Shape(), margin: float = 0.1) -> Model:
    collar = terrace(outline, [(-margin, 0), (0.015 - margin, 0.035), (-0.025, 0.035)], top=False)
    socket = terrace(outline, [(-0.025, 0.035), (0.01, 0.02)], top=False)
    cap_steps = [(0, 0.02), (0, CAP_HEIGHT - 0.04), (0.014, CAP_HEIGHT - 0.012), (0.04, CAP_HEIGHT)]
    cap = terrace(outline, cap_steps).painted(gradient(TINT_SHADE, WHITE, 0.05, CAP_HEIGHT), TINT)
    return [Part("base", collar.painted(STEEL_LIGHT, GLOSSY) + socket.painted(IRON)),
            Part("cap", cap + markings), Part("symbol", pivot=(0, 0, CAP_HEIGHT), parent="cap")]
