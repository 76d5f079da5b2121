"""Chord symbols, and their voicing in three smoothly moving parts.

A progression reads `C | G/B | Gm7 C7`: the chords of a bar share it equally. A note after a slash only
informs the reader, because bass lines are written out.
"""

import itertools
import re
from dataclasses import dataclass
from fractions import Fraction

from synthesis.pitch import LETTER_PATTERN, semitones_above_c

# The three tones that an accompaniment plays, in semitones above the root. Chords of four notes leave
# the root or the fifth to the bass. Major sevenths leave the root, so that no semitone is struck.
_TONES = {
    "": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "aug": (0, 4, 8), "sus4": (0, 5, 7),
    "6": (0, 4, 9), "m6": (0, 3, 9), "7": (0, 4, 10), "7sus4": (0, 5, 10),
    "maj7": (4, 7, 11), "m7": (3, 7, 10), "m7b5": (3, 6, 10),
}
_CHORD = re.compile(rf"(?P<root>{LETTER_PATTERN})(?P<quality>\w*)(/{LETTER_PATTERN})?")
_REGISTER_SEMITONES = 16

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    start: Fraction
    end: Fraction
    pitch_classes: frozenset[int]


def _pitch_classes(symbol: str) -> frozenset[int]:
    match = _CHORD.fullmatch(symbol)
    if not match or match["quality"] not in _TONES:
        raise ValueError(f"'{symbol}' is not a known chord")
    root = semitones_above_c(match["root"])
    return frozenset((root + tone) % 12 for tone in _TONES[match["quality"]])


def parse_chords(text: str, bar_length: int) -> list[Chord]:
    chords = []
    for index, bar in enumerate(text.split("|")):
        symbols = bar.split()
        if not symbols:
            raise ValueError(f"bar {index + 1} of '{text}' has no chord")
        share = Fraction(bar_length, len(symbols))
        for place, symbol in enumerate(symbols):
            start = index * bar_length + place * share
            chords.append(Chord(start, start + share, _pitch_classes(symbol)))
    return chords


def _close_voicings(chord: Chord, lowest: int) -> list[Voicing]:
    register = range(lowest, lowest + _REGISTER_SEMITONES)
    keys = [key for key in register if key % 12 in chord.pitch_classes]
    return list(zip(keys, keys[1:], keys[2:]))


def _awkwardness(before: Voicing, after: Voicing) -> int:
    """How badly one voicing leads to the next: leaps count, and parallel fifths count heavily."""
    cost = sum((new - old) ** 2 for old, new in zip(before, after))
    for low, high in itertools.combinations(range(len(before)), 2):
        if before[high] - before[low] == after[high] - after[low] == 7 and before[low] != after[low]:
            cost += 100
    return cost


def lead_voices(chords: list[Chord], lowest: int) -> list[Voicing]:
    """The smoothest way through a progression, in the register that starts at the key `lowest`."""
    paths = [(0, [voicing]) for voicing in _close_voicings(chords[0], lowest)]
    for chord in chords[1:]:
        paths = [
            min((cost + _awkwardness(path[-1], voicing), path + [voicing]) for cost, path in paths)
            for voicing in _close_voicings(chord, lowest)
        ]
    return min(paths)[1]
