"""Things collected, read or put in their place."""

from sounds.bodies import BELL, MARIMBA, STEEL, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import fluttered, puff, reverberant, thud, whoosh
from sounds.winds import whistle
from synthesis.family import Random
from synthesis.signals import Signal, layer, mix


@effect(Level.CLEAR)
def coin(random: Random) -> Signal:
    clink = struck(STEEL, 2093, 0.06)
    sound = mix(layer(run(BELL, "G5 E6", 0.055, 0.45, growth=2)), layer(clink, -15))
    return reverberant(random, sound, 0.35, gain=-20)


@effect(Level.PROMINENT)
def last_coin(random: Random) -> Signal:
    sound = mix(
        layer(run(BELL, "G5 E6 D6 G6", 0.075, 0.6), -2),
        layer(run(BELL, "C5 G5 E6 C7", 0.014, 1.3, growth=-2), at=0.32),
        layer(run(MARIMBA, "C4 G4", 0.014, 0.8), -6, at=0.32),
        layer(whoosh(random, 0.7, [1500, 5000]), -22),
    )
    return reverberant(random, sound, 0.9)


@effect(Level.PROMINENT)
def bonus_coin(random: Random) -> Signal:
    flourish = run(BELL, "A5 C6 E6 A6 G6", 0.05, 0.6)
    glitter = run(TINE, "C7 G6 E7 C7 G7", 0.06, 0.3, growth=-2.5)
    return reverberant(random, mix(layer(flourish), layer(glitter, -10, at=0.27)), 0.6)


@effect(Level.CLEAR)
def time_capsule(random: Random) -> Signal:
    """A clock is wound, and chimes."""
    sound = mix(
        layer(run(WOOD_BLOCK, "G5 C5 A5 D5 C6 E5", 0.045, 0.06), -2),
        layer(whistle(random, "G4 G5", 0.32), -14),
        layer(run(BELL, "G5 D6", 0.012, 0.75), at=0.28),
    )
    return reverberant(random, sound, 0.45)


@effect(Level.CLEAR)
def item_pickup(random: Random) -> Signal:
    """Scooped into a pocket. It is wooden, where coins ring."""
    sound = mix(
        layer(whoosh(random, 0.1, [700, 2600], crest=0.6), -9),
        layer(run(MARIMBA, "C5 E5 A5", 0.05, 0.28), at=0.03),
        layer(run(TINE, "C6", 0, 0.45), -2, at=0.19),
    )
    return reverberant(random, sound, 0.35, gain=-19)


@effect(Level.SOFT)
def sign(random: Random) -> Signal:
    paper = fluttered(random, whoosh(random, 0.16, [1400, 3200]), 80)
    return mix(layer(paper, -9), layer(run(MARIMBA, "E5 A5", 0.085, 0.3), at=0.04))


@effect(Level.CLEAR)
def goal_cover(random: Random) -> Signal:
    sound = mix(layer(thud(165, 0.12), -6), layer(run(TINE, "C5 G5 C6", 0.05, 0.55, growth=1)))
    return reverberant(random, sound, 0.4)


@effect(Level.SOFT)
def goal_uncover(random: Random) -> Signal:
    return mix(layer(puff(random, 0.1, 400, 1500), -13), layer(run(TINE, "G5 D5", 0.075, 0.3, growth=-2)))
