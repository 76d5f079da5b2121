"""Menus, dialogs and the history of moves."""

from sounds.bodies import MARIMBA, PLANK, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.textures import bubble, puff, thud, whoosh
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, faded, frames, layer, mix


def _tapped(random: Random, notes: Signal) -> Signal:
    """Notes with the tap of a mallet on the first."""
    return mix(layer(notes), layer(puff(random, 0.025, 900, 3500), -17))


def _backwards(signal: Signal, seconds: float) -> Signal:
    """The start of a sound in reverse, cut short so that it answers a key at once."""
    return faded(signal[:frames(seconds)][::-1], seconds / 4, 0.015)


@effect(Level.FAINT)
def menu_move(random: Random) -> Signal:
    return _tapped(random, run(MARIMBA, "G5", 0, 0.11))


@effect(Level.SOFT)
def menu_select(random: Random) -> Signal:
    return _tapped(random, mix(run(MARIMBA, "C5 G5", 0.06, 0.25), layer(run(TINE, "C6", 0, 0.35), at=0.12)))


@effect(Level.SOFT)
def menu_back(random: Random) -> Signal:
    return _tapped(random, run(MARIMBA, "E5 C5", 0.07, 0.24, growth=-2))


@effect(Level.SOFT)
def menu_refuse(random: Random) -> Signal:
    def dull_knock(note: str) -> Signal:
        return mix(layer(run(MARIMBA, note, 0, 0.2)), layer(struck(PLANK, hertz(note), 0.1), -4))
    return _tapped(random, mix(layer(dull_knock("B3")), layer(dull_knock("A3"), at=0.11)))


@effect(Level.SOFT)
def panel(random: Random) -> Signal:
    notes = run(TINE, "E5 G5 D6", 0.045, 0.3, growth=-1)
    return mix(layer(whoosh(random, 0.14, [700, 2400], crest=0.6), -7), layer(notes, at=0.06))


@effect(Level.SOFT)
def hint(random: Random) -> Signal:
    """A lamp comes on."""
    chime = run(TINE, "C6 G6", 0.07, 0.5)
    return _tapped(random, mix(layer(bubble(hertz("G5"), 0.09), -6), layer(chime, at=0.04)))


@effect(Level.FAINT)
def caption(random: Random) -> Signal:
    return _tapped(random, bubble(hertz("E5"), 0.13, rise=1.3))


@effect(Level.SOFT)
def click(random: Random) -> Signal:
    return _tapped(random, run(WOOD_BLOCK, "E6 A5", 0.022, 0.07, growth=3))


@effect(Level.SOFT)
def undo(random: Random) -> Signal:
    notes = _backwards(run(TINE, "D5 A5", 0.05, 0.35, growth=-3), 0.13)
    return mix(layer(notes), layer(whoosh(random, 0.15, [2200, 600], crest=0.5), -7))


@effect(Level.SOFT)
def redo(random: Random) -> Signal:
    notes = run(TINE, "D5 A5", 0.05, 0.17)
    return mix(layer(notes), layer(whoosh(random, 0.15, [600, 2200], crest=0.5), -9))


@effect(Level.CLEAR)
def restart(random: Random) -> Signal:
    """Everything is wound back, and the lantern is lit again."""
    rewind = _backwards(run(TINE, "C5 D5 E5 G5 A5 C6 D6", 0.045, 0.3, growth=-1), 0.36)
    relight = mix(layer(run(MARIMBA, "C4 G4 C5", 0.012, 0.4)), layer(bubble(hertz("C5"), 0.1), -8))
    return mix(
        layer(rewind, -4),
        layer(whoosh(random, 0.4, [3000, 1400, 400], crest=0.5), -7),
        layer(relight, at=0.38),
        layer(thud(150, 0.14), -9, at=0.38),
    )
