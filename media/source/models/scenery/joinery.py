"""Windows, doors and yards for houses. Windows and doors lie on Z = 0, to be hung on a wall."""

from modelling.outlines import Outline, arc, circle, inset, rectangle
from modelling.paint import GLOW, Colour, gradient, rgb, shade
from modelling.shape import Shape, join
from modelling.solids import extrude, sheet
from models.details import relief, rivet, spot
from models.scenery.colours import BRASS, LAMPLIGHT, LAMPLIGHT_DEEP, TIMBER
from models.scenery.forms import mottled

PAVING = rgb(0xB0ABA6)
YARD_HEIGHT = 0.05
# Deep enough to stand clear of a round wall's corners.
FRAME_DEPTH = 0.05


def arched(width: float, height: float) -> Outline:
    """Centred on the origin."""
    half = width / 2
    return [(-half, -height / 2), (half, -height / 2), *arc(half, 0, 180, 4, (0, height / 2 - half))]


def window(outline: Outline, frame: Colour = TIMBER) -> Shape:
    pane = inset(outline, 0.045)
    width, height = (max(axis) - min(axis) for axis in zip(*pane))
    glass = sheet(pane, FRAME_DEPTH + 0.004)
    glass = glass.painted(gradient(LAMPLIGHT, LAMPLIGHT_DEEP, -height / 2, height / 2, axis=1), GLOW)
    bars = sheet(rectangle(0.028, height)) + sheet(rectangle(width, 0.028))
    return (extrude(outline, FRAME_DEPTH) + bars.moved(z=FRAME_DEPTH + 0.008)).painted(frame) + glass


def door(width: float, height: float, colour: Colour, frame: Colour) -> Shape:
    """Its sill is on the X axis."""
    outline = arched(width, height)
    leaf = sheet(inset(outline, 0.06), 0.084)
    leaf = leaf.painted(gradient(shade(colour, 0.7), colour, -height / 2, height / 2, axis=1))
    joint = sheet(rectangle(0.014, height * 0.5), 0.088).painted(shade(colour, 0.45))
    joints = join(joint.moved(width * share, -height * 0.16) for share in (-0.13, 0.13))
    light = spot(width * 0.3, width * 0.3).moved(0, height * 0.22, 0.088).painted(LAMPLIGHT, GLOW)
    knob = rivet(0.035, BRASS).moved(width * 0.25, -0.06, 0.085)
    surround = extrude(outline, 0.16).moved(z=-0.08).painted(frame)
    return (surround + leaf + joints + light + knob).moved(y=height / 2)


def yard() -> Shape:
    """Shows that a house blocks all nine of its cells. Grey paving suits grass, stone, sand and snow."""
    kerb = extrude(rectangle(2.84, 2.84, 0.22), YARD_HEIGHT - 0.006, 0.03).painted(shade(PAVING, 0.6))
    flag = sheet(rectangle(0.62, 0.62), YARD_HEIGHT).painted(PAVING)
    # The house covers the middle.
    side = join(flag.moved(x, -0.99) for x in (-0.99, -0.33, 0.33))
    return kerb + mottled(side.around(4), 0.2)


def doorstep(distance: float, colour: Colour) -> Shape:
    return relief(circle(0.3, 8), 0.06, 0.03).scaled(y=0.7).moved(0, -distance, YARD_HEIGHT).painted(colour)
