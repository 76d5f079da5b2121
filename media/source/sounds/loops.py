"""Ways to make a sound go round without a seam."""

import numpy as np

from synthesis.family import Random
from synthesis.signals import Signal, frames, layer, mix

OVERLAP_SECONDS = 0.5


def add_anywhere(random: Random, sound: Signal, grain: Signal, loudest: float) -> None:
    start = random.integers(len(sound) - len(grain))
    sound[start:start + len(grain)] += layer(grain, loudest - random.uniform(0, 14))


def looped(sound: Signal, seconds: float) -> Signal:
    """For noise: fades what lies beyond `seconds` into the start, at constant power."""
    length = frames(seconds)
    spare = sound[length:]
    turn = np.linspace(0, np.pi / 2, len(spare))
    seam = sound[:len(spare)] * np.sin(turn) + spare * np.cos(turn)
    return np.concatenate([seam, sound[len(spare):length]])


def wrapped(sound: Signal, seconds: float) -> Signal:
    """For notes: whatever still rings after `seconds` rings on over the start."""
    length = frames(seconds)
    return mix(np.zeros(length), sound[:length], sound[length:])


def whole_cycles(pitch: float, seconds: float) -> float:
    """The nearest pitch that ends a loop in the phase in which it began."""
    return round(pitch * seconds) / seconds
