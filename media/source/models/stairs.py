"""A flight of steps that fills its cell, and climbs toward the south."""

from dataclasses import replace

from modelling.model import Model, Part
from modelling.paint import Material, Paint, gradient, rgb, shade
from modelling.shape import FLAT, Corner, Shape, join, mesh

STONE = Material("tint_stone")
TREAD = rgb(0xF2EFEA)
FLANK = rgb(0xDAD6D0)
NOSE = rgb(0x86643F)

STEPS = 4
HEIGHT = 0.55
RISE = HEIGHT / STEPS
GOING = 1 / STEPS
BEVEL = 0.02
NOSE_DEPTH = 0.06
# Where the blocks of a step meet, from west to east. Steps alternate, as courses of masonry do.
BONDS = [(-0.5, -0.17, 0.17, 0.5), (-0.5, -0.33, 0, 0.33, 0.5)]


def stairs() -> Model:
    return [Part("body", join(_step(index) + _flanks(index) for index in range(STEPS)))]


def _step(index: int) -> Shape:
    joints = BONDS[index % len(BONDS)]
    return join(_block(index, span) for span in zip(joints, joints[1:]))


def _block(index: int, span: tuple[float, float]) -> Shape:
    """Higher treads are lighter, and each darkens toward the next riser, to show the way up from above."""
    front, bottom, top = 0.5 - index * GOING, index * RISE, (index + 1) * RISE
    light = shade(TREAD, 0.64 + 0.12 * index)
    back = light if index == STEPS - 1 else shade(light, 0.62)
    riser = _strip([(front, bottom), (front, top - BEVEL)], span)
    high_end = _strip([(-0.5, top), (-0.5, bottom)], span)
    nose = _strip([(front, top - BEVEL), (front - BEVEL, top), (front - NOSE_DEPTH, top)], span)
    tread = _strip([(front - NOSE_DEPTH, top), (front - GOING, top)], span)
    block = (riser + high_end).painted(_course_paint(index), STONE) + nose.painted(NOSE, STONE)
    block += tread.painted(gradient(back, light, front - GOING, front - NOSE_DEPTH, axis=1), STONE)

    def weathered(corner: Corner) -> Corner:
        """Darkens the block's east end, so that the joints show without triangles of their own."""
        is_east = corner.position.x > sum(span) / 2
        return replace(corner, colour=shade(corner.colour, 0.78 if is_east else 1))

    return block.with_corners(weathered)


def _flanks(index: int) -> Shape:
    front, bottom, top = 0.5 - index * GOING, index * RISE, (index + 1) * RISE
    side = [(-0.5, bottom), (front, bottom), (front, top - BEVEL), (front - BEVEL, top), (-0.5, top)]
    return mesh([[(0.5, y, z) for y, z in side]], FLAT).mirrored().painted(_course_paint(index), STONE)


def _course_paint(index: int) -> Paint:
    return gradient(shade(FLANK, 0.6), FLANK, index * RISE, (index + 1) * RISE)


def _strip(profile: list[tuple[float, float]], span: tuple[float, float]) -> Shape:
    """Stretches (y, z) points from west to east."""
    west, east = span
    edges = zip(profile, profile[1:])
    return mesh(([(east, *start), (west, *start), (west, *end), (east, *end)] for start, end in edges), FLAT)
