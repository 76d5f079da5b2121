"""Controls that a hero stands at and works by hand. They keep to the north, leaving the middle free."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, radial, rgb
from modelling.shape import FLAT, SMOOTH, Shape
from modelling.solids import dome, extrude, lathe, sheet, sphere, terrace
from models.apron import SYMBOL, apron
from models.details import relief
from models.palette import (GOLD, GOLD_DARK, GOLD_LIGHT, INK, IRON, LUSTROUS, PAINTWORK, STEEL, STEEL_LIGHT,
                            TINT_DEEP)

LAMP_OFF = rgb(0x3A3548)
LAMP_ON = rgb(0xFFF27A)

# High enough that the post shows beneath it.
CAP = (0, 0.24, 0.64)
CAP_HEIGHT = 0.13
AXLE = (0, 0.41, 0.17)
HANDLE_LENGTH = 0.62
LAMP = (-0.335, 0.34, 0.14)


def push_button() -> Model:
    """Its lamp is a burst all round the cap, since a hero's head would hide a small one."""
    x, y, z = CAP
    foot = relief(circle(0.25, 10), 0.04, 0.03).painted(IRON, GLOSSY)
    post = lathe([(0.085, 0.04), (0.07, z)], 6, SMOOTH).painted(gradient(WHITE, STEEL, 0.1, z), LUSTROUS)
    cap = lathe([(0.3, 0), (0.3, 0.08), (0.24, CAP_HEIGHT)], 14) + sheet(circle(0.24, 14), CAP_HEIGHT)
    cap = cap.painted(gradient(TINT_DEEP, WHITE, 0.04, CAP_HEIGHT), PAINTWORK)
    cap += sheet(circle(0.32, 14)).painted(INK)
    lamp = _starburst(0.47, 0.35, 8).moved(x, y, z - 0.08)
    return [Part("base", (foot + post).moved(x, y)), Part("cap", cap.moved(*CAP), CAP),
            Part("lamp", lamp, CAP), Part("symbol", pivot=(x, y, z + CAP_HEIGHT), parent="cap")]


def lever() -> Model:
    """Modelled upright. It leans west, over its lamp, when it is on."""
    bed = extrude(rectangle(0.9, 0.2, chamfer=0.03), 0.1, bevel=0.02).moved(y=AXLE[1]).painted(IRON, GLOSSY)
    socket = lathe([(0.17, -LAMP[2]), (0.165, -0.02), (0.14, 0)], 10).painted(STEEL_LIGHT, GLOSSY)
    base = bed + (socket + dome(0.14, 10, 2).scaled(z=0.5).painted(LAMP_OFF, GLOSSY)).moved(*LAMP)
    lamp = dome(0.145, 10, 2).scaled(z=0.75).painted(gradient(LAMP_ON, WHITE, 0.02, 0.1), GLOW)
    lamp += _starburst(0.25, 0.15, 8).moved(z=0.01)
    return [Part("base", base + _quadrant().moved(*AXLE) + apron()),
            Part("handle", _handle().moved(*AXLE), AXLE), Part("lamp", lamp.moved(*LAMP), LAMP), SYMBOL]


def _quadrant() -> Shape:
    """The drum that the handle swings in, with a dark slot between two brass cheeks."""
    outline = [(0.19, -0.08), *arc(0.19, 0, 180, 6), (-0.19, -0.08)]
    cheek = extrude(outline, 0.05, bevel=0.012).painted(gradient(GOLD_DARK, GOLD, -0.1, 0.1, 1), LUSTROUS)
    slot = extrude(outline, 0.08).scaled(0.9, 0.9).moved(z=-0.04).painted(INK)
    hub = relief(circle(0.06, 6), 0.02, 0.015).moved(0, 0.03, 0.09).painted(IRON, GLOSSY)
    return (cheek.moved(z=0.04) + cheek.moved(z=-0.09) + slot + hub).turned(x=90)


def _handle() -> Shape:
    shaft = lathe([(0.045, 0), (0.036, HANDLE_LENGTH)], 6, SMOOTH)
    knob = sphere(0.125, 10, 6).painted(gradient(TINT_DEEP, WHITE, -0.12, 0.04), PAINTWORK)
    return shaft.painted(gradient(STEEL, WHITE, 0.1, 0.4), LUSTROUS) + knob.moved(z=HANDLE_LENGTH)


def _starburst(tip: float, notch: float, points: int) -> Shape:
    edge = terrace(rosette([tip, notch], points), [(-0.016, -0.004), (0, 0)], FLAT, top=False)
    light = sheet(rosette([tip, notch], points)).painted(radial(WHITE, GOLD_LIGHT, tip), GLOW)
    return edge.painted(GOLD_DARK, GLOW) + light
