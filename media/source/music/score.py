"""What a score is made of. The text of every part is in the notation of `music.notation`."""

from dataclasses import dataclass

from music.instruments import DRUM_KIT, Instrument


@dataclass(frozen=True)
class Line:
    """A written-out part, whose symbols are notes such as F#5."""

    instrument: Instrument
    text: str
    velocity: int = 80
    octaves: int = 0


@dataclass(frozen=True)
class Accompaniment:
    """A pattern played on the section's chords, voiced from the note `lowest` upwards.

    The symbol `x` is the whole chord, and is played anew if the chord changes under it. The symbols 1, 2
    and 3 are its notes from the bottom, and 4, 5 and 6 the same an octave higher.
    """

    instrument: Instrument
    text: str
    velocity: int = 60
    lowest: str = "G3"


@dataclass(frozen=True)
class Drums:
    """A part whose symbols are the names in `music.instruments.DRUM_KEYS`."""

    text: str
    velocity: int = 60
    instrument: Instrument = DRUM_KIT


Part = Line | Accompaniment | Drums


@dataclass(frozen=True)
class Section:
    """Parts played over a progression (see `music.harmony`), which sets the number of bars."""

    chords: str
    parts: list[Part]

    @property
    def bar_count(self) -> int:
        return len(self.chords.split("|"))


@dataclass(frozen=True)
class Score:
    name: str
    tempo: float  # quarter notes a minute
    sections: list[Section]
    bar_length: int = 8  # eighth notes
    beat_length: int = 2  # eighth notes; what falls between beats is played more lightly
    swing: float = 0.5  # the share of a quarter note that its first eighth takes

    @property
    def seconds(self) -> float:
        eighths = self.bar_length * sum(section.bar_count for section in self.sections)
        return eighths / 2 * 60 / self.tempo
