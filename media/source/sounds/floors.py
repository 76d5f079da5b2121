"""Floors that carry, throw, give way or strike."""

from sounds.bodies import GLASS, PLANK, STEEL, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import (
    boing, bubbles, buzz, clatter, crackle, fluttered, groan, noise, puff, reverberant, scrape, thud, whoosh,
)
from sounds.winds import whistle
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, faded, layer, mix, swelled

# The lengths of the sounds that repeat for every cell.
GLIDE_SECONDS = 0.125
BELT_SECONDS = 0.095


@effect(Level.FAINT)
def glide(random: Random) -> Signal:
    """It has no attack, so that a row of them joins into one hiss."""
    hiss = faded(noise(random, GLIDE_SECONDS, 1800, 4200), 0.04, 0.06)
    sheen = scrape(random, GLASS, hertz("G6"), 0.03, judder=140, seconds=GLIDE_SECONDS - 0.02)
    return mix(layer(hiss), layer(sheen, -6), layer(whoosh(random, GLIDE_SECONDS, [900, 1300]), -5))


@effect(Level.FAINT)
def belt(random: Random) -> Signal:
    motor = faded(buzz(hertz("C3"), BELT_SECONDS, 700), 0.02, 0.04)
    slats = run(WOOD_BLOCK, "G4 E4 G4", 0.032, 0.03, growth=-1.5)
    rubber = swelled(noise(random, BELT_SECONDS, 400, 1500), 0.4)
    return mix(layer(slats), layer(motor, -8), layer(rubber, -13))


@effect(Level.CLEAR)
def warp(random: Random) -> Signal:
    """Drawn up at one end, and set down at the other."""
    sound = mix(
        layer(fluttered(random, whistle(random, "C4 G4 G5 G6", 0.24), 45), -2),
        layer(whoosh(random, 0.4, [500, 3600, 900]), -7),
        layer(run(TINE, "G6 D6 G5", 0.04, 0.3), at=0.18),
    )
    return reverberant(random, sound, 0.4, gain=-12)


@effect(Level.CLEAR)
def bounce(random: Random) -> Signal:
    return mix(
        layer(thud(130, 0.14), -4),
        layer(boing(hertz("G3"), 0.55), at=0.01),
        layer(whoosh(random, 0.3, [500, 1600]), -18, at=0.04),
    )


@effect(Level.SOFT)
def creak(random: Random) -> Signal:
    return mix(
        layer(groan(random, PLANK, 420, [45, 95, 130, 70], 0.3)),
        layer(struck(PLANK, 240, 0.1, softness=2), -6),
        layer(crackle(random, 3, 0.1), -9, at=0.22),
    )


@effect(Level.CLEAR)
def collapse(random: Random) -> Signal:
    snap = mix(layer(crackle(random, 9, 0.08)), layer(struck(PLANK, 220, 0.2)), layer(thud(110, 0.25), -3))
    return mix(
        layer(groan(random, PLANK, 340, [120, 60], 0.13), -5),
        layer(snap, at=0.09),
        layer(clatter(random, PLANK, 290, 0.14, count=9, seconds=0.5), -1, at=0.14),
        layer(whoosh(random, 0.6, [1100, 250], crest=0.25), -9, at=0.14),
    )


@effect(Level.SOFT)
def zap(random: Random) -> Signal:
    current = fluttered(random, swelled(buzz(hertz("G2"), 0.32, 3200), 0.08), 70)
    return mix(layer(current), layer(crackle(random, 12, 0.25), -4), layer(puff(random, 0.1, 2500, 6000), -9))


@effect(Level.SOFT)
def spikes(random: Random) -> Signal:
    return mix(
        layer(whoosh(random, 0.08, [1400, 4200], crest=0.7), -2),
        layer(struck(STEEL, hertz("A5"), 0.28), at=0.055),
        layer(struck(PLANK, 300, 0.07), -3, at=0.055),
    )


@effect(Level.FAINT)
def raft(random: Random) -> Signal:
    return mix(
        layer(whoosh(random, 0.26, [450, 1100, 600], crest=0.35)),
        layer(bubbles(random, 3, 0.14, 450, 900), -6, at=0.05),
        layer(groan(random, PLANK, 330, [50, 85, 60], 0.16), -5, at=0.02),
    )


@effect(Level.SOFT)
def drop(random: Random) -> Signal:
    """A landing from a ledge, with a little rebound."""
    return mix(
        layer(thud(115, 0.2)),
        layer(struck(PLANK, 200, 0.09, softness=3), -6),
        layer(puff(random, 0.14, 350, 1600), -13),
        layer(thud(150, 0.09), -12, at=0.1),
    )
