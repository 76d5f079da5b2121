"""Controls being worked, and the triggers that count and answer them."""

from sounds.bodies import BELL, MARIMBA, PLANK, STEEL, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.machines import latch
from sounds.textures import puff, reverberant, scrape, thud
from sounds.winds import horn
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix


@effect(Level.CLEAR)
def button1(random: Random) -> Signal:
    """It pips, which a floor button does not."""
    return mix(
        layer(latch(random, "G5", "C5")),
        layer(thud(190, 0.08), -8, at=0.04),
        layer(struck(TINE, hertz("G5"), 0.3), -3, at=0.07),
    )


@effect(Level.CLEAR)
def lever1(random: Random) -> Signal:
    home = mix(layer(struck(STEEL, hertz("E3"), 0.22)), layer(thud(135, 0.16), -1))
    return mix(
        layer(run(WOOD_BLOCK, "A4 C5 D5 E5", 0.036, 0.05), -4),
        layer(scrape(random, STEEL, 330, 0.05, judder=70, seconds=0.15), -10),
        layer(home, at=0.16),
    )


@effect(Level.SOFT)
def plate(random: Random) -> Signal:
    return mix(
        layer(thud(125, 0.16)),
        layer(struck(STEEL, hertz("G3"), 0.16, softness=2), -2, at=0.03),
        layer(puff(random, 0.16, 700, 2600), -13, at=0.02),
    )


@effect(Level.SOFT)
def count(random: Random) -> Signal:
    """The wheel of a tally counter moves on."""
    return mix(layer(latch(random, "A5", "D5"), -5), layer(struck(MARIMBA, hertz("D5"), 0.22), at=0.04))


@effect(Level.CLEAR)
def complete(random: Random) -> Signal:
    sound = mix(layer(run(MARIMBA, "G4 C5", 0.08, 0.35)), layer(run(BELL, "E5 C6", 0.012, 0.8), at=0.16))
    return reverberant(random, sound, 0.5)


@effect(Level.SOFT)
def sequence_progress(random: Random) -> Signal:
    """It ends off the key note, to ask for more."""
    return reverberant(random, run(TINE, "G5 A5", 0.07, 0.35, growth=2), 0.3, gain=-20)


@effect(Level.CLEAR)
def sequence_fail(random: Random) -> Signal:
    return mix(
        layer(run(TINE, "A5 F5 D5", 0.055, 0.2), -5),
        layer(horn("B3 B3 A3", 0.32, brightness=0.62), at=0.16),
        layer(struck(PLANK, hertz("A3"), 0.12), -5, at=0.16),
        layer(puff(random, 0.08, 400, 1500), -16, at=0.16),
    )


@effect(Level.PROMINENT)
def sequence_complete(random: Random) -> Signal:
    """Starts as `sequence_progress` does, and gets home."""
    sound = mix(
        layer(run(TINE, "G5 A5 B5", 0.08, 0.35), -2),
        layer(run(BELL, "C6 E6 G6", 0.03, 1.0, growth=-3), at=0.26),
        layer(run(MARIMBA, "C4 G4 E5", 0.014, 0.6), -5, at=0.26),
    )
    return reverberant(random, sound, 0.7)


@effect(Level.CLEAR)
def alarm(random: Random) -> Signal:
    """The two bells of a wind-up clock, rung twice."""
    ring = mix(layer(run(BELL, "A5 C6 " * 4, 0.045, 0.3)), layer(run(STEEL, "A5 " * 8, 0.045, 0.04), -10))
    return reverberant(random, mix(layer(ring), layer(ring, at=0.52)), 0.3, gain=-20)


@effect(Level.CLEAR)
def chime(random: Random) -> Signal:
    return reverberant(random, run(BELL, "E5 C5", 0.28, 1.5), 0.8)
