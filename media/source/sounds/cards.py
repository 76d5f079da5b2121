"""Card duels: the handling of the cards, and what they do."""

from sounds.bodies import BELL, GLASS, MARIMBA, PLANK, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import bubble, clatter, crackle, fluttered, puff, reverberant, thud, whoosh
from synthesis.family import Random
from synthesis.signals import Signal, layer, mix

RIFFLED_CARDS = 16


def _flick(random: Random) -> Signal:
    """The edge of a card springing free."""
    return mix(layer(puff(random, 0.035, 1400, 5200)), layer(puff(random, 0.05, 350, 1100), -6))


@effect(Level.FAINT)
def card_draw(random: Random) -> Signal:
    slide = whoosh(random, 0.16, [1300, 3600], crest=0.7)
    return mix(layer(slide, -3), layer(_flick(random), at=0.13))


@effect(Level.FAINT)
def card_pick(random: Random) -> Signal:
    return mix(layer(_flick(random)), layer(run(MARIMBA, "G5", 0, 0.09), -5, at=0.008))


@effect(Level.SOFT)
def card_play(random: Random) -> Signal:
    """A card slapped down on felt."""
    return mix(
        layer(whoosh(random, 0.08, [2600, 1200], crest=0.7), -11),
        layer(_flick(random), -1, at=0.06),
        layer(thud(170, 0.14), at=0.06),
        layer(run(MARIMBA, "C4", 0, 0.16), -7, at=0.06),
    )


@effect(Level.FAINT)
def card_discard(random: Random) -> Signal:
    toss = fluttered(random, whoosh(random, 0.2, [3000, 900], crest=0.25), 50)
    return mix(layer(toss), layer(puff(random, 0.07, 250, 1300), -2, at=0.16))


@effect(Level.SOFT)
def card_shuffle(random: Random) -> Signal:
    """A riffle that quickens, and two taps to square the deck."""
    shares = [card / RIFFLED_CARDS for card in range(RIFFLED_CARDS)]
    riffle = [layer(_flick(random), random.uniform(-7, -2), at=0.42 * share ** 0.8) for share in shares]
    return mix(*riffle, layer(run(PLANK, "G3 G3", 0.1, 0.06), -3, at=0.5))


@effect(Level.SOFT)
def card_refuse(random: Random) -> Signal:
    return mix(layer(run(MARIMBA, "E4 C4", 0.09, 0.13)), layer(run(WOOD_BLOCK, "E3 C3", 0.09, 0.08), -4))


@effect(Level.CLEAR)
def card_hit(random: Random) -> Signal:
    return mix(
        layer(thud(125, 0.22)),
        layer(struck(PLANK, 310, 0.12), -2),
        layer(bubble(480, 0.12, rise=0.4), -5),
        layer(puff(random, 0.07, 700, 3200), -5),
    )


@effect(Level.SOFT)
def card_heal(random: Random) -> Signal:
    sound = mix(layer(run(TINE, "E5 G5 C6 E6", 0.06, 0.4)), layer(bubble(392, 0.25), -9))
    return reverberant(random, sound, 0.45)


@effect(Level.SOFT)
def card_fall(random: Random) -> Signal:
    """A toy toppling over."""
    return mix(
        layer(run(MARIMBA, "A4 E4 A3", 0.08, 0.25)),
        layer(whoosh(random, 0.3, [1500, 400]), -10),
        layer(thud(105, 0.22), -2, at=0.24),
        layer(clatter(random, PLANK, 420, 0.06, count=3, seconds=0.15), -12, at=0.26),
    )


@effect(Level.SOFT)
def card_turn(random: Random) -> Signal:
    sound = mix(layer(run(BELL, "G5 C6", 0.11, 0.55)), layer(run(MARIMBA, "C4", 0, 0.3), -7, at=0.11))
    return reverberant(random, sound, 0.4, gain=-18)


@effect(Level.SOFT)
def card_fire(random: Random) -> Signal:
    flame = fluttered(random, whoosh(random, 0.45, [350, 1300, 750, 400], crest=0.25), 40)
    return mix(layer(flame), layer(thud(115, 0.2), -8), layer(crackle(random, 8, 0.35), -8, at=0.08))


@effect(Level.SOFT)
def card_frost(random: Random) -> Signal:
    sound = mix(
        layer(run(GLASS, "E7 B6 G6 E6", 0.05, 0.25)),
        layer(whoosh(random, 0.4, [4200, 2200], crest=0.2), -8),
        layer(clatter(random, GLASS, 2600, 0.06, count=7, seconds=0.3), -10, at=0.1),
    )
    return reverberant(random, sound, 0.4)


@effect(Level.SOFT)
def card_magic(random: Random) -> Signal:
    shimmer = fluttered(random, whoosh(random, 0.4, [900, 4500], crest=0.6), 25)
    sound = mix(layer(run(BELL, "D5 A5 G5 D6 C6 G6", 0.045, 0.3)), layer(shimmer, -11))
    return reverberant(random, sound, 0.5, gain=-12)
