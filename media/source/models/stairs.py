"""A flight of steps that fills its cell, and climbs toward the south."""

from modelling.model import Model, Part
from modelling.paint import Material, gradient, rgb, shade
from modelling.shape import FLAT, Shape, join, mesh

STONE = Material("tint_stone")
TREAD = rgb(0xF2EFEA)
FLANK = rgb(0xC4C0BC)
NOSE = rgb(0x6B6670)

STEPS = 4
HEIGHT = 0.55
RISE = HEIGHT / STEPS
GOING = 1 / STEPS
BEVEL = 0.02
NOSE_DEPTH = 0.06


def stairs() -> Model:
    return [Part("body", join(_step(index) + _course(index) for index in range(STEPS)))]


def _step(index: int) -> Shape:
    """Higher treads are lighter, and each darkens toward the next riser, to show the way up from above."""
    front, top = 0.5 - index * GOING, (index + 1) * RISE
    light = shade(TREAD, 0.64 + 0.12 * index)
    back = light if index == STEPS - 1 else shade(light, 0.62)
    riser = _strip([(front, top - RISE), (front, top - BEVEL)]).painted(FLANK, STONE)
    nose = _strip([(front, top - BEVEL), (front - BEVEL, top), (front - NOSE_DEPTH, top)])
    tread = _strip([(front - NOSE_DEPTH, top), (front - GOING, top)])
    paint = gradient(back, light, front - GOING, front - NOSE_DEPTH, axis=1)
    return riser + nose.painted(NOSE, STONE) + tread.painted(paint, STONE)


def _course(index: int) -> Shape:
    """The layer of masonry that a step shows on both sides and on the high end."""
    front, bottom, top = 0.5 - index * GOING, index * RISE, (index + 1) * RISE
    side = [(-0.5, bottom), (front, bottom), (front, top - BEVEL), (front - BEVEL, top), (-0.5, top)]
    faces = mesh([[(0.5, y, z) for y, z in side]], FLAT).mirrored() + _strip([(-0.5, top), (-0.5, bottom)])
    return faces.painted(gradient(shade(FLANK, 0.6), FLANK, bottom, top), STONE)


def _strip(profile: list[tuple[float, float]]) -> Shape:
    """Stretches (y, z) points across the cell."""
    edges = zip(profile, profile[1:])
    return mesh(([(0.5, *start), (-0.5, *start), (-0.5, *end), (0.5, *end)] for start, end in edges), FLAT)
