"""Note names such as C4 (middle C), F#5 and Bb2."""

import re

_NATURALS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}

LETTER_PATTERN = "[A-G][#b]?"


def semitones_above_c(letter: str) -> int:
    return _NATURALS[letter[0]] + _ACCIDENTALS[letter[1:]]


def midi_key(note: str) -> int:
    match = re.fullmatch(rf"({LETTER_PATTERN})(\d)", note)
    if not match:
        raise ValueError(f"'{note}' is not a note name such as C4 or F#5")
    return 12 * (int(match[2]) + 1) + semitones_above_c(match[1])


def hertz(note: str) -> float:
    return 440 * 2 ** ((midi_key(note) - midi_key("A4")) / 12)
