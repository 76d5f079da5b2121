"""Gems and falling blocks."""

from sounds.bodies import BELL, MARIMBA, TINE, WOOD_BLOCK, run
from sounds.catalogue import Level, effect
from sounds.textures import fluttered, reverberant, whoosh
from synthesis.family import Random
from synthesis.signals import Signal, layer, mix


@effect(Level.SOFT)
def board_in(random: Random) -> Signal:
    return mix(layer(whoosh(random, 0.35, [500, 2400]), -6), layer(run(MARIMBA, "C4 G4", 0.09, 0.4), at=0.12))


@effect(Level.SOFT)
def board_out(random: Random) -> Signal:
    return mix(layer(whoosh(random, 0.3, [2200, 500]), -6), layer(run(MARIMBA, "G4 C4", 0.09, 0.35)))


@effect(Level.PROMINENT)
def board_won(random: Random) -> Signal:
    sound = mix(layer(run(BELL, "C5 E5 G5 C6", 0.07, 0.8)), layer(run(MARIMBA, "C4 G4", 0.21, 0.6), -5))
    return reverberant(random, sound, 0.7)


@effect(Level.CLEAR)
def board_lost(random: Random) -> Signal:
    return reverberant(random, run(MARIMBA, "A4 F4 D4 A3", 0.11, 0.5), 0.5)


@effect(Level.FAINT)
def gem_pick(random: Random) -> Signal:
    return reverberant(random, run(TINE, "G6", 0, 0.09), 0.15, gain=-24)


@effect(Level.SOFT)
def gem_swap(random: Random) -> Signal:
    return mix(layer(whoosh(random, 0.15, [900, 3000]), -3), layer(run(TINE, "C6 D6", 0.06, 0.1), -6))


@effect(Level.SOFT)
def gem_nudge(random: Random) -> Signal:
    knocks = run(WOOD_BLOCK, "E4 C4", 0.11, 0.09)
    return mix(layer(whoosh(random, 0.1, [900, 1500]), -10), layer(knocks, at=0.05))


@effect(Level.CLEAR)
def gem_match(random: Random) -> Signal:
    """It is low, since the game plays it a step higher for each link of a chain."""
    sound = mix(layer(run(BELL, "C5 G5 C6", 0.028, 0.5)), layer(run(TINE, "G6 C7", 0.05, 0.2), -12, at=0.07))
    return reverberant(random, sound, 0.45, gain=-18)


@effect(Level.CLEAR)
def gem_shuffle(random: Random) -> Signal:
    rattle = fluttered(random, whoosh(random, 0.55, [1500, 4200, 2000]), 40)
    return mix(layer(rattle, -7), layer(run(TINE, "E6 C6 G6 D6 A6 E6 C7", 0.065, 0.16)))


@effect(Level.FAINT)
def block_move(random: Random) -> Signal:
    return mix(layer(run(WOOD_BLOCK, "G4", 0, 0.04)), layer(whoosh(random, 0.04, [1200, 1800]), -14))


@effect(Level.FAINT)
def block_turn(random: Random) -> Signal:
    return mix(layer(run(WOOD_BLOCK, "C5 G5", 0.03, 0.05)), layer(whoosh(random, 0.08, [900, 2600]), -10))


@effect(Level.SOFT)
def block_lock(random: Random) -> Signal:
    knock = mix(layer(run(MARIMBA, "C3", 0, 0.16)), layer(run(WOOD_BLOCK, "C4", 0, 0.06), -3))
    return reverberant(random, knock, 0.2, gain=-22)


@effect(Level.CLEAR)
def block_clear(random: Random) -> Signal:
    """It is low, since the game plays it higher for more rows."""
    sound = mix(layer(run(BELL, "C5 E5 G5 C6", 0.04, 0.45)), layer(whoosh(random, 0.35, [800, 5000]), -9))
    return reverberant(random, sound, 0.5, gain=-18)


@effect(Level.CLEAR)
def block_level(random: Random) -> Signal:
    return reverberant(random, mix(layer(run(MARIMBA, "G4 C5 E5 G5 E5 G5", 0.075, 0.35), at=0.25)), 0.5)
