"""Sampled signals: their time axis, envelopes and mixing. Times are in seconds, gains in decibels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

# One value a frame for mono, one row a frame for stereo.
Signal = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


def peak_decibels(signal: Signal) -> float:
    return float(20 * np.log10(np.abs(signal).max()))


def normalised(signal: Signal) -> Signal:
    return signal / np.abs(signal).max()


def glide(seconds: float, values: Sequence[float]) -> Signal:
    """A curve through evenly spaced positive values, moving by ratios as pitch does."""
    times = np.linspace(0, seconds, len(values))
    return np.exp(np.interp(timeline(seconds), times, np.log(values)))


def decay(seconds: float) -> Signal:
    """An exponential envelope that falls by 60 dB."""
    return glide(seconds, [1, amplitude(-60)])


def faded(signal: Signal, fade_in: float, fade_out: float) -> Signal:
    """A mono signal with both ends eased to zero."""
    def ramp(seconds: float) -> Signal:
        return np.sin(np.linspace(0, np.pi / 2, frames(seconds))) ** 2

    result = signal.copy()
    result[:frames(fade_in)] *= ramp(fade_in)
    result[len(result) - frames(fade_out):] *= ramp(fade_out)[::-1]
    return result


def swelled(signal: Signal, crest: float) -> Signal:
    """A mono signal that rises until the fraction `crest` of its length, then falls to nothing."""
    seconds = len(signal) / RATE
    return faded(signal, seconds * crest, seconds * (1 - crest))


def layer(signal: Signal, gain: float = 0, at: float = 0) -> Signal:
    """A mono signal prepared for `mix`: it starts at `at` and peaks at `gain`."""
    return np.concatenate([np.zeros(frames(at)), normalised(signal) * amplitude(gain)])


def mix(*signals: Signal) -> Signal:
    result = np.zeros(max(len(signal) for signal in signals))
    for signal in signals:
        result[:len(signal)] += signal
    return result


def phase_of(hertz: Signal) -> Signal:
    """The running phase, in radians, of an oscillator whose frequency changes."""
    return 2 * np.pi * np.cumsum(hertz) / RATE
