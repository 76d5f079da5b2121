"""Doors, the gates that triggers work, and their locks."""

from sounds.bodies import PLANK, STEEL, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.machines import latch
from sounds.textures import clatter, groan, puff, scrape, thud, whoosh
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix

SWING_SECONDS = 0.34


def _swing(random: Random, creak: list[float], air: list[float]) -> Signal:
    return mix(layer(groan(random, PLANK, 520, creak, SWING_SECONDS)),
               layer(whoosh(random, SWING_SECONDS, air), -5))


def _bolt(random: Random, first: str, second: str) -> Signal:
    return mix(
        layer(struck(STEEL, hertz(first), 0.07), -4),
        layer(scrape(random, STEEL, 620, 0.04, judder=90, seconds=0.09), -10),
        layer(struck(STEEL, hertz(second), 0.2), at=0.09),
    )


@effect(Level.CLEAR)
def door_open(random: Random) -> Signal:
    return mix(layer(latch(random, "E4", "A4")),
               layer(_swing(random, [70, 150, 230], [400, 1100]), -2, at=0.07))


@effect(Level.CLEAR)
def door_close(random: Random) -> Signal:
    return mix(
        layer(_swing(random, [210, 140, 80], [1100, 400]), -7),
        layer(struck(PLANK, hertz("E3"), 0.2), at=0.27),
        layer(thud(110, 0.22), -1, at=0.27),
        layer(latch(random, "A4", "E4"), -7, at=0.3),
    )


@effect(Level.SOFT)
def door_move(random: Random) -> Signal:
    """Neither rises nor falls, so that it suits either way."""
    return _swing(random, [90, 170, 160, 90], [500, 900, 500])


@effect(Level.SOFT)
def gate_move(random: Random) -> Signal:
    seconds = 0.4
    return mix(
        layer(scrape(random, STEEL, 147, 0.12, judder=42, seconds=seconds)),
        layer(run(WOOD_BLOCK, "D4 G4 " * 4, seconds / 8, 0.06), -3),
        layer(puff(random, 0.25, 1800, 5000), -14, at=0.3),
    )


@effect(Level.CLEAR)
def key_use(random: Random) -> Signal:
    """A key jingles, slides in and turns."""
    return mix(
        layer(clatter(random, STEEL, 1900, 0.09, count=4, seconds=0.1), -7),
        layer(run(WOOD_BLOCK, "C6 D6 E6", 0.028, 0.03), -8, at=0.1),
        layer(latch(random, "G4", "C5"), at=0.22),
        layer(struck(TINE, hertz("E6"), 0.4), -6, at=0.27),
    )


@effect(Level.CLEAR)
def unlock(random: Random) -> Signal:
    return mix(layer(_bolt(random, "G4", "E5")), layer(run(TINE, "G5 C6", 0.06, 0.4), -4, at=0.13))


@effect(Level.CLEAR)
def lock(random: Random) -> Signal:
    return mix(layer(_bolt(random, "E5", "G3")), layer(thud(140, 0.14), -3, at=0.09))


@effect(Level.SOFT)
def locked(random: Random) -> Signal:
    def tug() -> Signal:
        return mix(layer(struck(PLANK, hertz("G3"), 0.09)),
                   layer(clatter(random, STEEL, 700, 0.06, count=3, seconds=0.06), -3, at=0.01))
    return mix(layer(tug()), layer(tug(), -3, at=0.1), layer(tug(), -1, at=0.21))
