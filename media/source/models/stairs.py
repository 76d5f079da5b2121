"""A flight of steps that fills its cell, and climbs toward the south."""

from modelling.model import Model, Part
from modelling.outlines import rectangle
from modelling.paint import Material, gradient, rgb, shade
from modelling.shape import FLAT, Shape, join, mesh
from modelling.solids import sheet, terrace

STONE = Material("tint_stone")
TREAD = rgb(0xFFFDF8)
RISER = rgb(0x7A6658)
NOSE = rgb(0x9A826E)
CHEEK = rgb(0xAE9984)
COPING = rgb(0xC98B55)
INLAY = rgb(0xB8743C)

STEPS = 4
HEIGHT = 0.55
RISE = HEIGHT / STEPS
GOING = 1 / STEPS
NOSE_DEPTH = 0.035
# The cheeks thicken as they climb, so the flight narrows as if in perspective, and points uphill.
FOOT_HALF_WIDTH = 0.42
HEAD_HALF_WIDTH = 0.3
CHEEK_FOOT = RISE + 0.05
CHEEK_HEAD = HEIGHT + 0.08
UPHILL_MARK = [(-0.1, 0.04), (0, -0.085), (0.1, 0.04)]
MASONRY = gradient(shade(CHEEK, 0.45), CHEEK, 0, HEIGHT)


def stairs() -> Model:
    return [Part("body", join(map(_step, range(STEPS))) + _high_end() + _cheek().mirrored())]


def _step(index: int) -> Shape:
    """Higher treads are lighter, and each darkens toward the next riser, to show the way up from above."""
    front, bottom, top = 0.5 - index * GOING, index * RISE, (index + 1) * RISE
    light = shade(TREAD, 0.79 + 0.07 * index)
    back = light if index == STEPS - 1 else shade(light, 0.62)
    riser = _strip((front, bottom), (front, top))
    # Stairs that lead south show no risers, so a dark nose marks each step.
    nose = _strip((front, top), (front - NOSE_DEPTH, top))
    tread = _strip((front - NOSE_DEPTH, top), (front - GOING, top))
    step = riser.painted(gradient(shade(RISER, 0.35), RISER, bottom, top), STONE) + nose.painted(NOSE, STONE)
    step += tread.painted(gradient(back, light, front - GOING, front, axis=1), STONE)
    return step + sheet(UPHILL_MARK, top + 0.004).moved(y=front - GOING / 2).painted(INLAY, STONE)


def _high_end() -> Shape:
    return _strip((-0.5, HEIGHT), (-0.5, 0)).painted(MASONRY, STONE)


def _cheek() -> Shape:
    """The low wall on the east side, with a post at each end."""
    foot, head = FOOT_HALF_WIDTH, HEAD_HALF_WIDTH
    outside = [(0.5, -0.3, 0), (0.5, 0.5, 0), (0.5, 0.5, CHEEK_FOOT), (0.5, -0.3, CHEEK_HEAD)]
    inside = [(foot, 0.5, 0), (head, -0.3, 0), (head, -0.3, CHEEK_HEAD), (foot, 0.5, CHEEK_FOOT)]
    coping = [outside[3], outside[2], inside[3], inside[2]]
    wall = mesh([outside, inside], FLAT).painted(MASONRY, STONE)
    wall += mesh([coping]).painted(gradient(COPING, shade(COPING, 0.5), -0.3, 0.5, axis=1), STONE)
    return wall + _post(0.13, CHEEK_FOOT + 0.08, 1) + _post(0.22, CHEEK_HEAD + 0.08, -1)


def _post(width: float, height: float, end: int) -> Shape:
    post = terrace(rectangle(width, width), [(0, 0), (0, height), (width * 0.3, height + width * 0.3)], FLAT)
    post = post.painted(MASONRY, STONE).painted(TREAD, STONE, where=lambda face: face.normal.z > 0.1)
    # A hair proud of the walls, so that no two faces coincide.
    offset = 0.502 - width / 2
    return post.moved(offset, end * offset)


def _strip(start: tuple[float, float], end: tuple[float, float]) -> Shape:
    """Stretches two (y, z) points from cheek to cheek."""
    east = FOOT_HALF_WIDTH
    return mesh([[(east, *start), (-east, *start), (-east, *end), (east, *end)]], FLAT)
