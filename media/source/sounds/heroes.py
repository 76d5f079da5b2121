"""The sounds of the lantern folk."""

from sounds.bodies import BELL, PLANK, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import bubble, puff, reverberant, thud, whoosh
from sounds.winds import whistle
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix


@effect(Level.FAINT)
def step(random: Random) -> Signal:
    heel = struck(PLANK, 290, 0.07, softness=2)
    toe = puff(random, 0.07, 600, 2400)
    return mix(layer(heel), layer(thud(170, 0.08), -4), layer(toe, -11, at=0.012))


@effect(Level.SOFT)
def bump(random: Random) -> Signal:
    rebound = bubble(hertz("G3"), 0.18, rise=1.5)
    return mix(
        layer(thud(150, 0.2)),
        layer(struck(WOOD_BLOCK, hertz("C4"), 0.12, softness=2), -3),
        layer(puff(random, 0.06, 300, 1200), -12),
        layer(rebound, -9, at=0.07),
    )


@effect(Level.SOFT)
def switch_hero(random: Random) -> Signal:
    flame = whoosh(random, 0.2, [500, 1800])
    return mix(layer(flame, -9), layer(run(TINE, "G4 D5 G5", 0.05, 0.3, growth=2), at=0.02))


@effect(Level.PROMINENT)
def exit(random: Random) -> Signal:
    swirl = whoosh(random, 0.85, [400, 1000, 650, 1700, 1100, 2800, 2000, 4000])
    spiral = run(BELL, "C5 G5 E5 A5 G5 D6 C6 G6 E6 C7", 0.06, 0.55, growth=-0.8)
    sound = mix(layer(spiral), layer(swirl, -8), layer(whistle(random, "C4 G4 C6", 0.7), -12))
    return reverberant(random, sound, 0.7)


@effect(Level.PROMINENT)
def hero_die(random: Random) -> Signal:
    """A breath puts the flame out, the hero wilts, and a ring of smoke pops."""
    return mix(
        layer(whoosh(random, 0.22, [1900, 900, 400], crest=0.15)),
        layer(thud(170, 0.15), -6, at=0.02),
        layer(whistle(random, "G5 A5 E5 C5 G4 C4", 0.6, vibrato=0.035), -5, at=0.14),
        layer(puff(random, 0.6, 2500, 6000), -19, at=0.1),
        layer(bubble(hertz("G4"), 0.13), -6, at=0.72),
    )
