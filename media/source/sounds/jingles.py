"""The short tunes that end a level, or a task within one."""

from sounds.bodies import BELL, MARIMBA, run
from sounds.catalogue import Level, effect
from sounds.textures import puff, reverberant, thud
from sounds.winds import horn
from synthesis.family import Random
from synthesis.signals import Signal, layer, mix


def _horn_chord(notes: str, seconds: float) -> Signal:
    """The first note is the tune; the others support it, each a touch late."""
    tune, *harmony = notes.split()
    support = [layer(horn(note, seconds), -6, at=0.004 * place) for place, note in enumerate(harmony, 1)]
    return mix(layer(horn(tune, seconds)), *support)


def _fanfare(chords: list[tuple[float, float, str]]) -> Signal:
    """From the start, length and notes of each chord."""
    return mix(*(layer(_horn_chord(notes, seconds), at=start) for start, seconds, notes in chords))


@effect(Level.PROMINENT)
def success(random: Random) -> Signal:
    """Too brief to be taken for winning the level."""
    sound = mix(
        layer(_fanfare([(0, 0.11, "G5 D5 B4"), (0.14, 0.45, "C6 G5 E5")])),
        layer(run(MARIMBA, "G3 C4", 0.14, 0.5), -5),
        layer(run(BELL, "E6 G6", 0.06, 0.6), -11, at=0.16),
    )
    return reverberant(random, sound, 0.6)


@effect(Level.PROMINENT)
def final(random: Random) -> Signal:
    """A slow, low cadence, for the last of several tasks."""
    arrival = 0.6
    chords = [(0, 0.27, "A4 F4 C4"), (0.3, 0.27, "B4 G4 D4"), (arrival, 0.9, "C5 G4 E4")]
    sound = mix(
        layer(_fanfare(chords)),
        layer(run(MARIMBA, "F3 G3 C3", 0.3, 0.8), -4),
        layer(thud(100, 0.4), -8, at=arrival),
        layer(run(BELL, "C5 G5 C6", 0.09, 1.4), -7, at=arrival),
    )
    return reverberant(random, sound, 0.9, gain=-12)


@effect(Level.PROMINENT)
def win(random: Random) -> Signal:
    """Opens with the first four notes of the track `happy`, then climbs home."""
    chords = [
        (0.0, 0.17, "E5 C5 G4"), (0.24, 0.11, "G5 E5 C5"), (0.36, 0.11, "E5 C5 G4"),
        (0.48, 0.21, "A5 F5 C5"), (0.72, 0.11, "G5 D5 B4"), (0.84, 0.11, "B5 F5 D5"),
        (0.96, 0.85, "C6 E5 C5 G4"),
    ]
    arrival = chords[-1][0]
    sound = mix(
        layer(_fanfare(chords)),
        layer(run(MARIMBA, "C3 E3 F3 G3 C3", 0.24, 0.7), -6),
        layer(thud(110, 0.4), -9, at=arrival),
        layer(puff(random, 1.0, 3500, 8000), -20, at=arrival),
        layer(run(BELL, "C6 E6 G6 C7", 0.07, 1.2, growth=-1), -9, at=arrival),
    )
    return reverberant(random, sound, 0.8, gain=-12)


@effect(Level.PROMINENT)
def lose(random: Random) -> Signal:
    """A shrug that stops on the dominant, to invite another try."""
    sound = mix(
        layer(horn("E4 E4", 0.26, brightness=0.55)),
        layer(horn("C4 C4", 0.26, brightness=0.55), at=0.28),
        layer(horn("C4 B3 B3 B3 B3 B3", 0.8, brightness=0.55, vibrato=0.018), at=0.56),
        layer(run(MARIMBA, "A3 Ab3 G3", 0.28, 0.7), -3),
        layer(run(MARIMBA, "C5 F4 D4", 0.28, 0.6), -8),
    )
    return reverberant(random, sound, 0.6)
