"""Filters for mono or stereo signals, except where noted. Frequencies are in hertz."""

from collections.abc import Sequence

import numpy as np
from scipy.signal import butter, sosfilt

from synthesis.signals import RATE, Signal, glide


def _butterworth(signal: Signal, kind: str, edges: float | tuple[float, float]) -> Signal:
    return sosfilt(butter(2, edges, kind, fs=RATE, output="sos"), signal, axis=0)


def lowpass(signal: Signal, cutoff: float) -> Signal:
    return _butterworth(signal, "lowpass", cutoff)


def highpass(signal: Signal, cutoff: float) -> Signal:
    return _butterworth(signal, "highpass", cutoff)


def bandpass(signal: Signal, low: float, high: float) -> Signal:
    return _butterworth(signal, "bandpass", (low, high))


def swept(signal: Signal, centres: Sequence[float], sharpness: float) -> Signal:
    """A mono signal through a resonance of Q `sharpness` that glides through `centres`.

    This is a trapezoidal state-variable filter, which stays stable however fast it moves.
    """
    slopes = np.tan(np.pi * glide(len(signal) / RATE, centres) / RATE)
    band_state = low_state = 0.0
    result = []
    for sample, slope in zip(signal.tolist(), slopes.tolist()):
        band = (band_state + slope * (sample - low_state)) / (1 + slope * (slope + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * slope * band
        result.append(band)
    return np.array(result)
