"""Fireballs and gunpowder."""

from sounds.bodies import BELL, GLASS, PLANK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import bubble, clatter, crackle, fluttered, puff, reverberant, thud, whoosh
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix


@effect(Level.SOFT)
def shoot(random: Random) -> Signal:
    """A cork gun, with a flame behind the cork."""
    flame = fluttered(random, whoosh(random, 0.3, [1500, 800, 450], crest=0.12), 45)
    return mix(layer(bubble(520, 0.14, rise=0.3)), layer(thud(140, 0.18), -3), layer(flame, -5, at=0.01))


@effect(Level.SOFT)
def deflect(random: Random) -> Signal:
    return mix(
        layer(struck(GLASS, hertz("E6"), 0.25)),
        layer(bubble(hertz("E5"), 0.16), -3),
        layer(whoosh(random, 0.14, [1000, 2600], crest=0.2), -10),
    )


@effect(Level.SOFT)
def split(random: Random) -> Signal:
    """One note parts into two, a higher and a lower."""
    sound = mix(
        layer(struck(GLASS, hertz("G5"), 0.15), -2),
        layer(run(BELL, "D6 G6", 0.05, 0.3), at=0.045),
        layer(run(BELL, "E5 C5", 0.05, 0.3), -3, at=0.06),
    )
    return reverberant(random, sound, 0.3)


@effect(Level.FAINT)
def fizzle(random: Random) -> Signal:
    return mix(
        layer(whoosh(random, 0.12, [1300, 500], crest=0.15)),
        layer(fluttered(random, puff(random, 0.4, 2200, 5200), 80), -2, at=0.015),
        layer(crackle(random, 5, 0.2), -7, at=0.03),
    )


@effect(Level.PROMINENT)
def blast(random: Random) -> Signal:
    """More drum than bang. The falling tone carries it on speakers too small for the thud."""
    sound = mix(
        layer(thud(88, 0.7)),
        layer(bubble(300, 0.4, rise=0.25), -3),
        layer(puff(random, 0.14, 400, 2400), -5),
        layer(fluttered(random, whoosh(random, 0.75, [800, 330, 200, 130], crest=0.04), 28), -1),
        layer(clatter(random, PLANK, 480, 0.09, count=7, seconds=0.45), -13, at=0.2),
    )
    return reverberant(random, sound, 0.5, gain=-17)
