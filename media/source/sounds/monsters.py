"""The monsters, which sound like the toys they are."""

import numpy as np

from sounds.bodies import BELL, GLASS, STEEL, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import boing, bubble, clatter, fluttered, puff, reverberant, thud, whoosh
from sounds.winds import whistle
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, faded, glide, layer, mix, phase_of, swelled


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


@effect(Level.SOFT)
def summon(random: Random) -> Signal:
    """The whirlpool draws breath, and spits something out under a sour chord."""
    sound = mix(
        layer(whoosh(random, 0.34, [250, 500, 1500], crest=0.8), -4),
        layer(fluttered(random, whistle(random, "A3 B3 F4", 0.34, vibrato=0.04), 30), -4),
        layer(bubble(hertz("D3"), 0.18, rise=3), at=0.26),
        layer(run(BELL, "B3 F4", 0.02, 0.5), -6, at=0.28),
    )
    return reverberant(random, sound, 0.4, gain=-12)


@effect(Level.CLEAR)
def mothership(random: Random) -> Signal:
    """An engine climbs an octave and a half, throbbing ever faster."""
    seconds = 2
    phase = phase_of(glide(seconds, [hertz(note) for note in ("C2", "G2", "D3", "G3")]))
    engine = np.sin(phase + 1.6 * np.sin(phase)) + 0.5 * np.sin(2.01 * phase) + 0.25 * np.sin(3 * phase)
    throb = 1 + 0.4 * np.sin(phase_of(glide(seconds, [4, 13])))
    return mix(
        layer(faded(engine * throb, 0.6, 0.4)),
        layer(whistle(random, "C4 G4 D5 G5", seconds, vibrato=0.03), -16),
        layer(whoosh(random, seconds, [250, 1400], crest=0.75), -13),
    )


@effect(Level.FAINT)
def spirit(random: Random) -> Signal:
    chimes = swelled(run(GLASS, "A5 E6 B5 G6 D6 A6", 0.04, 0.3), 0.25)
    air = fluttered(random, whoosh(random, 0.4, [3000, 5000]), 30)
    return reverberant(random, mix(layer(chimes), layer(air, -15)), 0.35, gain=-9)
