"""Floor buttons. The outline tells how a button behaves, and the tint which gates it opens."""

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, rectangle
from modelling.paint import GLOSSY, TINT, WHITE, gradient
from modelling.shape import FLAT, Shape, join
from modelling.solids import extrude, lathe, sheet, terrace
from models.details import clock_hand, hour_marks, relief, spot
from models.palette import CREAM, INK, IRON, LUSTROUS, STEEL, STEEL_LIGHT, TINT_DEEP, TINT_SHADE

CAP_HEIGHT = 0.13
CAP_PAINT = gradient(TINT_SHADE, WHITE, 0.05, CAP_HEIGHT)
# The stopwatch lies south of the middle, to make room for its crown.
DIAL_Y = -0.03
SYMBOL_OFFSET = -0.135


def square() -> Model:
    return _button(rectangle(0.6, 0.6, chamfer=0.03))


def round_button() -> Model:
    return _button(circle(0.31, 20))


def timer() -> Model:
    """A stopwatch. Its symbol sits low on the dial, so that the hands show."""
    rim_height = CAP_HEIGHT + 0.01
    bezel = lathe([(0.37, 0.02), (0.37, 0.1), (0.35, rim_height), (0.29, rim_height), (0.28, CAP_HEIGHT)], 20)
    crown = extrude(rectangle(0.24, 0.1, chamfer=0.025), CAP_HEIGHT, bevel=0.015).moved(y=0.475)
    pusher = extrude(rectangle(0.11, 0.13), CAP_HEIGHT - 0.02, bevel=0.015).moved(y=0.41)
    case = (bezel + crown + join(pusher.turned(z=angle) for angle in (-45, 0, 45))).painted(CAP_PAINT, TINT)
    dial = sheet(circle(0.3, 20)).painted(CREAM, LUSTROUS)
    dial += hour_marks(0.265, 0.06).moved(z=0.002).painted(INK)
    dial += spot(0.3, 0.3, 12).moved(0, SYMBOL_OFFSET, 0.004).painted(WHITE, TINT)
    dial += clock_hand(0.2, 0.055).turned(z=-65).moved(z=0.021).painted(INK)
    hand = clock_hand(0.27, 0.055).painted(INK) + spot(0.09, 0.09).moved(z=0.002).painted(INK)
    cap = (case + dial.moved(z=CAP_HEIGHT)).moved(y=DIAL_Y)
    return [Part("base", _collar(circle(0.37, 20)).moved(y=DIAL_Y)), Part("cap", cap),
            Part("symbol", pivot=(0, DIAL_Y + SYMBOL_OFFSET, CAP_HEIGHT + 0.004), parent="cap"),
            Part("hand", hand.moved(0, DIAL_Y, CAP_HEIGHT + 0.024), (0, DIAL_Y, CAP_HEIGHT), "cap")]


def pressure_plate() -> Model:
    """A tread plate that fills its cell, so that an area of them reads as one mat."""
    top = 0.055
    frame = terrace(rectangle(1, 1), [(0, 0), (0.015, 0.018)], FLAT).painted(IRON, GLOSSY)
    plate = terrace(rectangle(0.9, 0.9, chamfer=0.05), [(0, 0.018), (0.025, top)], FLAT)
    rib = relief(rectangle(0.15, 0.05), 0.012, 0.012)
    places = [(0.27, 0.27, 45), (0.09, 0.28, -45), (-0.09, 0.28, 45)]
    ribs = join(rib.turned(z=angle).moved(x, y, top) for x, y, angle in places).around(4)
    cap = plate.painted(gradient(TINT_DEEP, WHITE, 0.02, top), TINT)
    cap += sheet(rectangle(0.72, 0.72), top + 0.002).painted(STEEL, GLOSSY) + ribs.painted(WHITE, GLOSSY)
    cap += sheet(circle(0.21, 8), top + 0.004).painted(WHITE, TINT)
    return [Part("base", frame), Part("cap", cap), Part("symbol", pivot=(0, 0, top + 0.004), parent="cap")]


def _button(outline: Outline) -> Model:
    cap_steps = [(0, 0.02), (0, CAP_HEIGHT - 0.04), (0.014, CAP_HEIGHT - 0.012), (0.04, CAP_HEIGHT)]
    cap = terrace(outline, cap_steps).painted(CAP_PAINT, TINT)
    return [Part("base", _collar(outline)), Part("cap", cap),
            Part("symbol", pivot=(0, 0, CAP_HEIGHT), parent="cap")]


def _collar(outline: Outline) -> Shape:
    collar = terrace(outline, [(-0.1, 0), (-0.085, 0.035), (-0.025, 0.035)], top=False)
    socket = terrace(outline, [(-0.025, 0.035), (0.01, 0.02)], top=False)
    return collar.painted(STEEL_LIGHT, GLOSSY) + socket.painted(IRON)
