"""Blown and sung tones."""

import numpy as np

from sounds.textures import noise
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import RATE, Signal, faded, glide, phase_of, swelled, timeline

VIBRATO_HERTZ = 6


def _wavering_phase(notes: str, seconds: float, depth: float) -> Signal:
    """The phase of a tone that slides through the notes, with a vibrato that grows."""
    time = timeline(seconds)
    vibrato = 1 + depth * np.minimum(time / 0.4, 1) * np.sin(2 * np.pi * VIBRATO_HERTZ * time)
    return phase_of(glide(seconds, [hertz(note) for note in notes.split()]) * vibrato)


def whistle(random: Random, notes: str, seconds: float, vibrato: float = 0.01) -> Signal:
    """A slide whistle: an almost pure tone, roughened by breath."""
    phase = _wavering_phase(notes, seconds, vibrato)
    tone = np.sin(phase) + 0.12 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase)
    return swelled(tone * (1 + 0.3 * noise(random, seconds, 30, 700)), 0.2)


def horn(notes: str, seconds: float, brightness: float = 0.6, vibrato: float = 0.005) -> Signal:
    """A toy horn. As in real brass, the upper harmonics come and go with the breath."""
    phase = _wavering_phase(notes, seconds, vibrato)
    breath = faded(glide(seconds, [1, 0.85, 0.8]), 0.025, 0.45 * seconds)
    highest = np.diff(phase).max() * RATE / (2 * np.pi)
    tone = np.zeros(len(phase))
    for harmonic in range(1, int(6000 / highest) + 1):
        tone += (brightness * breath ** 0.5) ** (harmonic - 1) * np.sin(harmonic * phase)
    return tone * breath
