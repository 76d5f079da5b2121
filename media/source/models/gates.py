"""Gates: railings round a cell, open to the sky, that sink into the floor."""

from modelling.model import Model, Part
from modelling.outlines import rectangle
from modelling.paint import GLOSSY, TINT, WHITE, Colour, Material, gradient, shade
from modelling.shape import FLAT, SMOOTH, Face, Shape, join
from modelling.solids import lathe, sheet, terrace, tube
from models.items import coin_face
from models.palette import CREAM, GOLD, INK, IRON, LUSTROUS, PAINTWORK

# An open gate shows only its top 0.02: the medallion, and the tips of the posts and pickets.
HEIGHT = 0.6
RAIL_HEIGHT = 0.36
# From the middle of the cell to the railings.
REACH = 0.4
PICKET_OFFSETS = (-0.2, 0, 0.2)
MEDALLION_RADIUS = 0.19


def exit_gate() -> Model:
    """Gilded iron, so that it does not pass for a yellow gate."""
    medallion = coin_face(MEDALLION_RADIUS + 0.03, 12).scaled(z=0.4).moved(z=HEIGHT - 0.015)
    bars = _railings(GOLD, LUSTROUS).painted(IRON, GLOSSY, where=_is_shaft) + medallion
    return [Part("frame", _track(GOLD, LUSTROUS)), Part("bars", bars)]


def color_gate() -> Model:
    profile = [(MEDALLION_RADIUS, HEIGHT - 0.04), (MEDALLION_RADIUS - 0.015, HEIGHT), (0, HEIGHT)]
    medallion = lathe(profile, 12).painted(WHITE, TINT)
    # Pale finials keep a green gate from vanishing in a hedge.
    bars = _railings(WHITE, PAINTWORK).painted(CREAM, LUSTROUS, where=_is_finial) + medallion
    return [Part("frame", _track(WHITE, TINT)), Part("bars", bars),
            Part("symbol", pivot=(0, 0, HEIGHT), parent="bars")]


def _railings(colour: Colour, material: Material) -> Shape:
    post_profile = [(0.08, 0), (0.08, 0.42), (0.05, 0.45), (0.098, 0.51), (0.072, 0.575), (0, HEIGHT)]
    post = lathe(post_profile, 6, SMOOTH).moved(REACH, REACH)
    rail = tube([(-REACH, REACH, RAIL_HEIGHT), (REACH, REACH, RAIL_HEIGHT)], 0.042, sides=4)
    picket = lathe([(0.032, 0), (0.032, 0.45), (0.056, 0.48), (0, HEIGHT)], 4, SMOOTH)
    pickets = join(picket.moved(x, REACH) for x in PICKET_OFFSETS)
    stay = tube([(REACH, REACH, RAIL_HEIGHT + 0.04), (0.1, 0.1, HEIGHT - 0.05)], 0.018, sides=3)
    paint = gradient(shade(colour, 0.35), colour, 0, RAIL_HEIGHT)
    return (post + rail + pickets + stay).painted(paint, material).around(4)


def _is_shaft(face: Face) -> bool:
    return bool(face.centre.z < RAIL_HEIGHT - 0.05)


def _is_finial(face: Face) -> bool:
    x, y, z = face.centre
    return bool(min(abs(x), abs(y)) > REACH - 0.1 and z > RAIL_HEIGHT + 0.1)


def _track(colour: Colour, material: Material) -> Shape:
    """A low strip with a socket for each upright. The floor shows inside it."""
    span = 2 * REACH + 0.11
    strip = terrace(rectangle(span, span), [(0, 0), (0.01, 0.01), (0.1, 0.01), (0.11, 0)], FLAT, top=False)
    socket = sheet(rectangle(0.07, 0.07), 0.012)
    sockets = join(socket.moved(x, REACH) for x in (*PICKET_OFFSETS, REACH)).around(4)
    return strip.painted(shade(colour, 0.7), material) + sockets.painted(INK)
