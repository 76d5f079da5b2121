"""The exit. It is low, because a hero stands in it."""

from modelling.model import Model, Part
from modelling.outlines import rosette
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, radial, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import lathe, sheet
from models.details import relief, spiral_arm
from models.palette import GOLD, GOLD_LIGHT, LUSTROUS

MARBLE = rgb(0xF1ECFF)
MARBLE_SHADE = rgb(0x9F92D6)
POOL_EDGE = rgb(0x3B17A8)
POOL_CENTRE = rgb(0x4F7BFF)
AQUA = rgb(0x35E6FF)
ROSE = rgb(0xFF62DE)

POOL_RADIUS = 0.38
POOL_HEIGHT = 0.02


def exit_portal() -> Model:
    return [Part("base", _base()), Part("swirl", _swirl()), Part("halo", _halo())]


def _base() -> Shape:
    kerb = lathe([(0.485, 0), (0.465, 0.06), (0.405, 0.06), (POOL_RADIUS, POOL_HEIGHT)], 24, crease=40)
    kerb = kerb.painted(gradient(MARBLE_SHADE, MARBLE, 0, 0.06), GLOSSY)
    kerb = kerb.painted(AQUA, GLOW, where=lambda face: face.centre.xy.length < 0.4)
    pool = lathe([(POOL_RADIUS, POOL_HEIGHT), (0, POOL_HEIGHT)], 24)
    point = relief([(-0.085, 0.4), (0.085, 0.4), (0.085, 0.48), (0, 0.64), (-0.085, 0.48)], 0.085, 0.028)
    points = point.painted(gradient(GOLD, GOLD_LIGHT, 0.03, 0.14), LUSTROUS).turned(z=45).around(4)
    return kerb + pool.painted(radial(POOL_CENTRE, POOL_EDGE, POOL_RADIUS), GLOW) + points


def _swirl() -> Shape:
    arms = _arm(34).painted(radial(WHITE, AQUA, 0.24), GLOW)
    arms += _arm(20).turned(z=60).painted(radial(WHITE, ROSE, 0.16), GLOW)
    core = sheet(rosette([0.075], 10), 0.004).painted(WHITE, GLOW)
    return (arms.around(3) + core).moved(z=POOL_HEIGHT + 0.008)


def _arm(spread: float) -> Shape:
    return spiral_arm(0.04, POOL_RADIUS - 0.05, sweep=200, half_width=spread * 0.7, bluntness=3, steps=14)


def _halo() -> Shape:
    shard = lathe([(0, -0.11), (0.05, 0), (0, 0.12)], 4, FLAT)
    large = shard.painted(gradient(AQUA, WHITE, -0.02, 0.1), GLOW).moved(0.47, 0, 0.48)
    small = shard.painted(gradient(ROSE, WHITE, -0.02, 0.1), GLOW).resized(0.75).moved(0.48, 0, 0.26)
    return join([large, small.turned(z=45)]).around(4)
