"""The rainbow comet that gathers coins."""

from modelling.model import Model, Part
from modelling.outlines import rectangle
from modelling.paint import GLOW, WHITE, Colour, Material, gradient, mix, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import lathe, sheet, sphere, tube
from models.monster_parts import on_ball, scowling_eye
from models.palette import INK, WARNING

RAINBOW = [rgb(code) for code in (0xFF2B4A, 0xFF8C1A, 0xFFE81F, 0x2FDB55, 0x1FA8FF, 0x9340FF)]
STARLIGHT = rgb(0xFFFBA8)
# Not wholly unlit, so that the strands keep their roundness.
RADIANT = Material("radiant", roughness=0.3, glow=0.8)

HEAD_RADIUS = 0.2
HEAD_CENTRE = (0, -0.11, 0.42)
HALO_RADIUS = 0.41
HALO_CENTRE = (0, 0, 0.17)


def spirit() -> Model:
    middle = (len(RAINBOW) - 1) / 2
    tail = join(_strand((index - middle) / middle, colour) for index, colour in enumerate(RAINBOW))
    halo = join(_orb(colour).turned(z=60 * index) for index, colour in enumerate(RAINBOW))
    return [Part("body", (_head() + tail).moved(*HEAD_CENTRE), (0, 0, HEAD_CENTRE[2])),
            Part("halo", halo.moved(*HALO_CENTRE), HALO_CENTRE, "body")]


def _head() -> Shape:
    head = sphere(HEAD_RADIUS, 12, 6).painted(gradient(WARNING, STARLIGHT, -0.05, 0.2), RADIANT)
    ray = lathe([(0.125, 0.13), (0, 0.37)], 4, FLAT).painted(gradient(WARNING, WHITE, 0.2, 0.4), RADIANT)
    star = ray.scaled(y=0.6).turned(x=-90).around(5)
    head += on_ball(star, 0.04, 0, 48)
    head += on_ball(scowling_eye(0.058, WHITE, RAINBOW[-1]), HEAD_RADIUS, 28, 36).mirrored()
    frown = sheet(rectangle(0.055, 0.024)).turned(z=-20).moved(x=0.022).mirrored().painted(INK)
    return head + on_ball(frown, HEAD_RADIUS + 0.003, 0, 9)


def _strand(side: float, colour: Colour) -> Shape:
    """One band of the tail, from -1 at the west to 1 at the east. The middle ones are higher and longer."""
    arch = 1 - side ** 2
    path = [(0.13 * side, -0.02, 0.1 * arch - 0.02), (0.235 * side, 0.14, 0.17 * arch),
            (0.22 * side, 0.31, 0.04 + 0.17 * arch), (0.17 * side + 0.04, 0.45, 0.15 + 0.17 * arch),
            (0.2 * side - 0.04, 0.55 + 0.05 * arch, 0.26 + 0.18 * arch)]
    strand = tube(path, [0.06, 0.082, 0.07, 0.046, 0], sides=5)
    return strand.painted(gradient(colour, mix(colour, WHITE, 0.3), 0.35, 0.6, axis=1), RADIANT)


def _orb(colour: Colour) -> Shape:
    orb = lathe([(0, -0.06), (0.055, -0.028), (0.055, 0.028), (0, 0.06)], 6, FLAT)
    return orb.painted(gradient(colour, mix(colour, WHITE, 0.7), 0.02, 0.06), GLOW).moved(x=HALO_RADIUS)
