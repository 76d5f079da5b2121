"""Gates: railings round a cell, open to the sky, that sink into the floor."""

from modelling.model import Model, Part
from modelling.outlines import Outline, rectangle
from modelling.paint import GLOSSY, TINT, WHITE, Colour, Material, gradient, shade
from modelling.shape import FLAT, Face, Shape, join
from modelling.solids import lathe, sheet, terrace, tube
from models.items import coin_face
from models.palette import CREAM, GOLD, INK, IRON, LUSTROUS, PAINTWORK

# An open gate shows only its top 0.02: the medallion, and the tips of the posts and pickets.
HEIGHT = 0.6
RAIL_HEIGHT = 0.36
# From the middle of the cell to the railings.
REACH = 0.4
PICKET_OFFSETS = (-0.135, 0.135)
MEDALLION_RADIUS = 0.19


def exit_gate() -> Model:
    """Gilded iron, so that it does not pass for a yellow gate."""
    medallion = coin_face(MEDALLION_RADIUS + 0.03, 10).scaled(z=0.4).moved(z=HEIGHT - 0.015)
    bars = _railings(GOLD, LUSTROUS).painted(IRON, GLOSSY, where=_is_shaft) + medallion
    return [Part("frame", _track(GOLD, LUSTROUS)), Part("bars", bars)]


def color_gate() -> Model:
    profile = [(MEDALLION_RADIUS, HEIGHT - 0.04), (MEDALLION_RADIUS - 0.015, HEIGHT), (0, HEIGHT)]
    medallion = lathe(profile, 10).painted(WHITE, TINT)
    # Pale finials keep a green gate from vanishing in a hedge.
    bars = _railings(WHITE, PAINTWORK).painted(CREAM, LUSTROUS, where=_is_finial) + medallion
    return [Part("frame", _track(WHITE, TINT)), Part("bars", bars),
            Part("symbol", pivot=(0, 0, HEIGHT), parent="bars")]


def _railings(colour: Colour, material: Material) -> Shape:
    post = _upright([(0.105, 0), (0.105, 0.42), (0.135, 0.48), (0, HEIGHT)]).moved(REACH, REACH)
    rail = tube([(-REACH, REACH, RAIL_HEIGHT), (REACH, REACH, RAIL_HEIGHT)], 0.055, sides=4)
    picket = _upright([(0.07, 0), (0.07, 0.47), (0, HEIGHT)])
    pickets = join(picket.moved(x, REACH) for x in PICKET_OFFSETS)
    stay = tube([(REACH, 0, RAIL_HEIGHT), (0.12, 0, HEIGHT - 0.07)], 0.04, sides=4)
    paint = gradient(shade(colour, 0.35), colour, 0, RAIL_HEIGHT)
    return ((post + rail + pickets).around(4) + stay.mirrored()).painted(paint, material)


def _upright(profile: Outline) -> Shape:
    """Square to the camera, so that its edges do not break into steps."""
    return lathe(profile, 4, FLAT).turned(z=45)


def _is_shaft(face: Face) -> bool:
    return bool(face.centre.z < RAIL_HEIGHT - 0.05)


def _is_finial(face: Face) -> bool:
    x, y, z = face.centre
    return bool(min(abs(x), abs(y)) > REACH - 0.1 and z > RAIL_HEIGHT + 0.1)


def _track(colour: Colour, material: Material) -> Shape:
    """A low strip with a socket for each upright. The floor shows inside it."""
    span = 2 * REACH + 0.11
    strip = terrace(rectangle(span, span), [(0, 0.01), (0.11, 0.01)], FLAT, top=False)
    socket = sheet(rectangle(0.1, 0.1), 0.012)
    sockets = join(socket.moved(x, REACH) for x in (*PICKET_OFFSETS, REACH)).around(4)
    return strip.painted(shade(colour, 0.7), material) + sockets.painted(INK)
