"""Turns a score into timed notes, with swing, articulation and a player's slight unevenness."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from music.harmony import lead_voices, parse_chords
from music.instruments import DRUM_KEYS, Instrument
from music.notation import Step, parse
from music.score import Accompaniment, Drums, Line, Part, Score, Section
from synthesis.family import random_for
from synthesis.pitch import midi_key

TIMING_SPREAD_SECONDS = 0.004
VELOCITY_SPREAD = 2.5
STRUM_SECONDS = 0.007
BREATH_SECONDS = 0.02
SHORT_SHARE = 0.55
MARK_VELOCITIES = {"'": 0, "!": 12, "?": -14}
OFFBEAT_VELOCITY = -6
# A tune grows louder as it climbs.
VELOCITY_PER_SEMITONE = 0.5

KeyedStep = tuple[Step, list[int]]


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    start: float
    end: float
    key: int
    velocity: int


def _chord_keys(symbol: str, voicing: tuple[int, ...]) -> list[int]:
    if symbol == "x":
        return list(voicing)
    if symbol not in ("1", "2", "3", "4", "5", "6"):
        raise ValueError(f"'{symbol}' is neither x nor a chord note from 1 to 6")
    octave, voice = divmod(int(symbol) - 1, len(voicing))
    return [voicing[voice] + 12 * octave]


def _accompany(steps: list[Step], progression: str, bar_length: int, lowest: int) -> Iterator[KeyedStep]:
    chords = parse_chords(progression, bar_length)
    for chord, voicing in zip(chords, lead_voices(chords, lowest)):
        for step in steps:
            start, end = max(step.start, chord.start), min(step.start + step.length, chord.end)
            if start < end and (start == step.start or step.symbols == ["x"]):
                keys = [key for symbol in step.symbols for key in _chord_keys(symbol, voicing)]
                yield replace(step, start=start, length=end - start), keys


def _keyed_steps(part: Part, section: Section, bar_length: int) -> list[KeyedStep]:
    steps = parse(part.text, bar_length, section.bar_count)
    if isinstance(part, Accompaniment):
        return list(_accompany(steps, section.chords, bar_length, midi_key(part.lowest)))
    if isinstance(part, Drums):
        return [(step, [DRUM_KEYS[name] for name in step.symbols]) for step in steps]
    return [(step, [midi_key(name) + 12 * part.octaves for name in step.symbols]) for step in steps]


def _seconds(score: Score, eighths: Fraction) -> float:
    beat, within = divmod(float(eighths) / 2, 1)
    swung = float(np.interp(within, [0, 0.5, 1], [0, score.swing, 1]))
    return (beat + swung) * 60 / score.tempo


def _play(score: Score, section: Section, part: Part, first_eighth: int) -> Iterator[Note]:
    random = random_for(f"{score.name} {first_eighth} {part.instrument.program} {part.text.split()}")
    steps = _keyed_steps(part, section, score.bar_length)
    middle_key = float(np.mean([keys[-1] for _, keys in steps]))
    for step, keys in steps:
        start = _seconds(score, first_eighth + step.start)
        length = _seconds(score, first_eighth + step.start + step.length) - start
        length = length * SHORT_SHARE if "'" in step.marks else length - BREATH_SECONDS
        start = max(0, start + random.normal(0, TIMING_SPREAD_SECONDS))

        velocity = part.velocity + random.normal(0, VELOCITY_SPREAD)
        velocity += sum(MARK_VELOCITIES[mark] for mark in step.marks)
        if step.start % score.bar_length % score.beat_length:
            velocity += OFFBEAT_VELOCITY
        if isinstance(part, Line):
            velocity += VELOCITY_PER_SEMITONE * (keys[-1] - middle_key)

        for place, key in enumerate(keys):
            strummed = start + place * STRUM_SECONDS
            yield Note(part.instrument, strummed, start + length, key, int(np.clip(velocity, 1, 127)))


def perform(score: Score) -> list[Note]:
    notes: list[Note] = []
    first_eighth = 0
    for section in score.sections:
        for part in section.parts:
            notes.extend(_play(score, section, part, first_eighth))
        first_eighth += section.bar_count * score.bar_length
    return notes
