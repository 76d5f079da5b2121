"""Loops that a level can place, or that a machine makes while it runs."""

import numpy as np

from music.notation import parse
from sounds.bodies import MARIMBA, TINE, WOOD_BLOCK, run, struck
from sounds.catalogue import Level, effect
from sounds.loops import OVERLAP_SECONDS, add_anywhere, looped, whole_cycles, wrapped
from sounds.textures import bubble, buzz, fluttered, noise, puff
from sounds.winds import horn
from synthesis.family import Random
from synthesis.filters import bandpass
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix, normalised, timeline

LIFT_SECONDS = 2
HUM_SECONDS = 4
BROOK_SECONDS = 7

# A waltz. Its last bar leads back into its first.
EIGHTH_SECONDS = 0.2
BAR_LENGTH = 6
BARS = 8
RADIO_SECONDS = BARS * BAR_LENGTH * EIGHTH_SECONDS
TUNE = ("G4 C5 E5:3 D5 | C5:2 E5:2 G5:2 | A5:3 G5 F5 A5 | G5:4 E5:2 | "
        "F5 E5 D5:3 A4 | E5 D5 C5:3 G4 | A4 B4 D5:2 F5 B4 | C5:4 r:2")
BASS = "C4:6 | G3:6 | F3:6 | C4:6 | D4:6 | C4:6 | G3:6 | C4:6"
CHORDS = " | ".join(f"r:2 {chord}:2 {chord}:2"
                    for chord in ["E4+G4", "E4+G4", "F4+A4", "E4+G4", "F4+A4", "E4+G4", "F4+G4", "E4+G4"])


def _drone(note: str, seconds: float, highest: float, throbs: int) -> Signal:
    throb = 1 + 0.18 * np.sin(2 * np.pi * throbs * timeline(seconds) / seconds)
    return buzz(whole_cycles(hertz(note), seconds), seconds, highest) * throb


def _hiss(random: Random, seconds: float, low: float, high: float) -> Signal:
    return looped(noise(random, seconds + OVERLAP_SECONDS, low, high), seconds)


@effect(Level.FAINT, loops=True)
def lift(random: Random) -> Signal:
    """A small motor, and a chain that runs over its wheel."""
    links = 16
    chain = run(WOOD_BLOCK, "G4 E4 " * (links // 2), LIFT_SECONDS / links, 0.06)
    return mix(
        layer(_drone("C3", LIFT_SECONDS, 800, throbs=links // 2)),
        layer(wrapped(chain, LIFT_SECONDS), -1),
        layer(_hiss(random, LIFT_SECONDS, 400, 1500), -11),
    )


@effect(Level.FAINT, loops=True)
def hum(random: Random) -> Signal:
    return mix(
        layer(_drone("C3", HUM_SECONDS, 550, throbs=2)),
        layer(_drone("G3", HUM_SECONDS, 450, throbs=3), -9),
        layer(_hiss(random, HUM_SECONDS, 150, 700), -17),
    )


@effect(Level.FAINT, loops=True)
def brook(random: Random) -> Signal:
    seconds = BROOK_SECONDS + OVERLAP_SECONDS
    sound = layer(fluttered(random, noise(random, seconds, 400, 2600), 9), -7)
    for _ in range(900):
        pitch = 380 * 5 ** random.random()
        add_anywhere(random, sound, bubble(pitch, 2 / pitch ** 0.5, rise=random.uniform(1.2, 1.9)), -3)
    return looped(sound, BROOK_SECONDS)


def _notes(part: str) -> list[tuple[str, float, float]]:
    """Each note's name, start and length."""
    return [(note, float(step.start) * EIGHTH_SECONDS, float(step.length) * EIGHTH_SECONDS)
            for step in parse(part, BAR_LENGTH, BARS) for note in step.symbols]


@effect(Level.SOFT, loops=True)
def radio(random: Random) -> Signal:
    """A dance band, through a loudspeaker far too small for it."""
    band = mix(
        *(layer(horn(note, length, vibrato=0.008), at=start) for note, start, length in _notes(TUNE)),
        *(layer(struck(MARIMBA, hertz(note), 0.7), at=start) for note, start, _ in _notes(BASS)),
        *(layer(struck(TINE, hertz(note), 0.3), -9, at=start) for note, start, _ in _notes(CHORDS)),
    )
    speaker = bandpass(np.tanh(1.8 * normalised(band)), 550, 2800)
    sound = mix(layer(wrapped(speaker, RADIO_SECONDS)), layer(_hiss(random, RADIO_SECONDS, 900, 4000), -33))
    for _ in range(50):
        add_anywhere(random, sound, puff(random, 0.01, 1200, 4000), -17)
    return sound
