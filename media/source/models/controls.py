"""Controls that a hero stands at and works by hand. They keep to the north, leaving the middle free."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, rectangle, rosette, symmetric
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, radial, rgb
from modelling.shape import FLAT, SMOOTH, Shape
from modelling.solids import dome, extrude, lathe, sheet, sphere, terrace
from models.badge import EAST, WEST, badge
from models.details import relief, spot
from models.palette import (GOLD, GOLD_DARK, GOLD_LIGHT, INK, IRON, LUSTROUS, PAINTWORK, STEEL,
                            STEEL_DARK, STEEL_LIGHT, TINT_DEEP)

LAMP_OFF = rgb(0x3A3548)
LAMP_ON = rgb(0xFFF27A)

POST = (-0.3, 0.32)
CONSOLE_HEIGHT = 0.5
AXLE = (0, 0.41, 0.17)
HANDLE_LENGTH = 0.62
LAMP = (-0.335, 0.34, 0.14)


def push_button() -> Model:
    """Its lamp is a ring round the cap, since a hero's head would hide one that stood beside it."""
    foot = lathe([(0.18, 0), (0.165, 0.05), (0.075, 0.1)], 8).painted(IRON, GLOSSY)
    post = lathe([(0.075, 0.1), (0.075, 0.36)], 8).painted(gradient(STEEL_DARK, STEEL_LIGHT, 0, 0.25), GLOSSY)
    console = terrace(rectangle(0.48, 0.46, chamfer=0.09), [(0.12, -0.17), (0, -0.1), (0, -0.025), (0.02, 0)])
    console = console.painted(gradient(GOLD_DARK, GOLD, -0.12, 0), LUSTROUS)
    # A dark collar keeps a yellow cap apart from the brass and from the lamp.
    console += relief(circle(0.215, 12), 0.03, 0.008).painted(LAMP_OFF, GLOSSY)
    cap = lathe([(0.16, 0), *arc(0.175, 0, 90, 4, centre=(0, 0.045))], 12, SMOOTH).scaled(z=0.85)
    cap = cap.painted(gradient(TINT_DEEP, WHITE, 0, 0.1), PAINTWORK) + _glint().moved(-0.05, -0.02, 0.186)
    pivot = (*POST, CONSOLE_HEIGHT)
    return [Part("base", (foot + post).moved(*POST) + console.moved(*pivot) + _footprints()),
            Part("cap", cap.moved(*pivot), pivot),
            Part("lamp", _starburst(0.37, 0.26, 10).moved(*pivot).moved(z=0.012), pivot), *badge(WEST)]


def lever() -> Model:
    """Modelled upright. It leans west, over its lamp, when it is on."""
    bed = extrude(rectangle(0.9, 0.2, chamfer=0.03), 0.1, bevel=0.02).moved(y=AXLE[1]).painted(IRON, GLOSSY)
    socket = lathe([(0.17, -LAMP[2]), (0.165, -0.02), (0.14, 0)], 10).painted(STEEL_LIGHT, GLOSSY)
    base = bed + (socket + dome(0.14, 10, 2).scaled(z=0.5).painted(LAMP_OFF, GLOSSY)).moved(*LAMP)
    lamp = dome(0.145, 10, 2).scaled(z=0.75).painted(gradient(LAMP_ON, WHITE, 0.02, 0.1), GLOW)
    lamp += _starburst(0.25, 0.15, 8).moved(z=0.01)
    return [Part("base", base + _quadrant().moved(*AXLE) + _footprints()),
            Part("handle", _handle().moved(*AXLE), AXLE), Part("lamp", lamp.moved(*LAMP), LAMP),
            *badge(EAST)]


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


def _glint() -> Shape:
    return spot(0.09, 0.06).turned(z=30).painted(WHITE, GLOW)


def _starburst(tip: float, notch: float, points: int) -> Shape:
    edge = terrace(rosette([tip, notch], points), [(-0.016, -0.004), (0, 0)], FLAT, top=False)
    light = sheet(rosette([tip, notch], points)).painted(radial(WHITE, GOLD_LIGHT, tip), GLOW)
    return edge.painted(GOLD_DARK, GLOW) + light


def _footprints() -> Shape:
    """Show where to stand, and so which cell the control belongs to."""
    sole = symmetric([(0.045, -0.05), (0.078, 0.06), (0.06, 0.14), (0.02, 0.17)])
    heel = symmetric([(0.025, -0.19), (0.05, -0.16), (0.045, -0.095)])
    foot = (sheet(sole) + sheet(heel)).turned(z=-9).moved(0.1, -0.05, 0.008)
    return foot.painted(STEEL_DARK).mirrored()
