"""The monsters, which sound like the toys they are."""

import numpy as np

from sounds.bodies import STEEL, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import boing, bubble, clatter, puff, thud, whoosh
from sounds.winds import whistle
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, faded, glide, layer, mix, phase_of


@effect(Level.FAINT)
def hop(random: Random) -> Signal:
    return mix(
        layer(boing(hertz("E4"), 0.24)),
        layer(struck(STEEL, hertz("E5"), 0.12), -14),
        layer(puff(random, 0.03, 500, 2000), -14),
    )


@effect(Level.FAINT)
def whirr(random: Random) -> Signal:
    """A small motor spins up and stops, with its gears ticking."""
    seconds = 0.2
    phase = phase_of(hertz("G4") * glide(seconds, [0.6, 1, 1.15, 0.9]))
    motor = np.sin(phase + 1.5 * np.sin(phase)) * (1 + 0.5 * np.sin(phase / 8))
    return mix(
        layer(faded(motor, 0.03, 0.07)),
        layer(run(WOOD_BLOCK, "G5 A5 C6 A5", 0.045, 0.03), -10),
        layer(whoosh(random, seconds, [1200, 2400]), -14),
    )


@effect(Level.FAINT)
def chomp(random: Random) -> Signal:
    """The jaws swing, the teeth clack twice, and it gulps."""
    return mix(
        layer(whoosh(random, 0.06, [600, 1500]), -12),
        layer(run(WOOD_BLOCK, "A5 D5", 0.018, 0.06), at=0.04),
        layer(puff(random, 0.06, 900, 3500), -8, at=0.045),
        layer(bubble(hertz("E4"), 0.16, rise=0.4), -2, at=0.055),
    )


@effect(Level.CLEAR)
def monster_die(random: Random) -> Signal:
    """A cork pops, the air squeals out, and the works fall on the floor."""
    return mix(
        layer(bubble(hertz("G4"), 0.12, rise=4)),
        layer(puff(random, 0.06, 700, 3500), -6),
        layer(thud(190, 0.14), -5),
        layer(whistle(random, "C6 E6 G5 C5", 0.26), -8, at=0.06),
        layer(clatter(random, STEEL, 900, 0.1, 5, 0.22), -13, at=0.22),
    )
