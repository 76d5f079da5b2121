"""Gates, buttons, clocks and factories, all of them toy clockwork."""

from sounds.bodies import BELL, PLANK, STEEL, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import puff, scrape, thud, whoosh
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix

GATE_SECONDS = 0.26


def _gate_travel(random: Random, ratchet: str, first_hertz: float, last_hertz: float) -> Signal:
    gap = GATE_SECONDS / len(ratchet.split())
    return mix(
        layer(run(WOOD_BLOCK, ratchet, gap, 0.07)),
        layer(scrape(random, STEEL, 165, 0.1, judder=55, seconds=GATE_SECONDS), -5),
        layer(whoosh(random, GATE_SECONDS, [first_hertz, last_hertz]), -7),
    )


def latch(random: Random, first: str, second: str) -> Signal:
    return mix(
        layer(puff(random, 0.02, 1200, 4000), -10),
        layer(struck(PLANK, hertz(first), 0.05), -4),
        layer(struck(WOOD_BLOCK, hertz(second), 0.16), at=0.04),
    )


@effect(Level.CLEAR)
def gate_open(random: Random) -> Signal:
    return mix(
        layer(_gate_travel(random, "C4 D4 E4 G4 A4 C5", 400, 1300)),
        layer(struck(STEEL, hertz("G4"), 0.35, softness=2), -5, at=GATE_SECONDS),
    )


@effect(Level.CLEAR)
def gate_close(random: Random) -> Signal:
    stop = mix(layer(struck(STEEL, hertz("C3"), 0.35)), layer(thud(120, 0.22)))
    travel = _gate_travel(random, "C5 A4 G4 E4 D4 C4", 1300, 400)
    return mix(layer(travel, -3), layer(stop, at=GATE_SECONDS))


@effect(Level.SOFT)
def button_down(random: Random) -> Signal:
    return mix(layer(latch(random, "C5", "E4")), layer(thud(160, 0.1), -7, at=0.04))


@effect(Level.SOFT)
def button_up(random: Random) -> Signal:
    return latch(random, "E4", "C5")


@effect(Level.FAINT)
def timer_tick(random: Random) -> Signal:
    return mix(layer(struck(WOOD_BLOCK, hertz("C6"), 0.06)), layer(puff(random, 0.015, 2000, 5000), -11))


@effect(Level.CLEAR)
def clock_warning(random: Random) -> Signal:
    return mix(
        layer(struck(WOOD_BLOCK, hertz("A4"), 0.1), -2),
        layer(puff(random, 0.02, 1500, 4500), -13),
        layer(run(BELL, "A5 A5", 0.075, 0.35, growth=-4)),
    )


@effect(Level.SOFT)
def make(random: Random) -> Signal:
    """A ratchet winds up, the press stamps, and steam escapes."""
    stamp = mix(layer(thud(130, 0.2)), layer(struck(STEEL, hertz("G3"), 0.22), -3))
    return mix(
        layer(run(WOOD_BLOCK, "E4 G4 C5", 0.035, 0.05), -7),
        layer(stamp, at=0.11),
        layer(puff(random, 0.3, 2000, 5500), -13, at=0.17),
        layer(struck(PLANK, hertz("C4"), 0.1), -7, at=0.25),
    )
