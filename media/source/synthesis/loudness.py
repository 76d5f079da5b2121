"""Loudness in LUFS, with the weighting and gates of ITU-R BS.1770."""

import numpy as np
from scipy.signal import sosfilt

from synthesis.signals import Signal, frames

# The standard's shelf and high-pass, as second-order sections for 44.1 kHz.
_K_WEIGHTING = [
    [1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543],
    [1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904],
]
_SILENT_POWER = 10 ** ((-70 + 0.691) / 10)


def _window_powers(signal: Signal, seconds: float) -> Signal:
    """The weighted power, summed over channels, of every window of the given length."""
    window = frames(seconds)
    weighted = sosfilt(_K_WEIGHTING, signal.reshape(len(signal), -1), axis=0)
    power = (weighted ** 2).sum(axis=1)
    energy = np.cumsum(np.pad(power, (1, max(0, window - len(power)))))
    return (energy[window:] - energy[:-window]) / window


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def integrated_loudness(signal: Signal) -> float:
    powers = _window_powers(signal, 0.4)[::frames(0.1)]
    audible = powers[powers > _SILENT_POWER]
    return _lufs(audible[audible > audible.mean() / 10].mean())


def burst_loudness(signal: Signal) -> float:
    """The loudest 200 ms, about the span over which the ear sums a short sound."""
    return _lufs(_window_powers(signal, 0.2).max())
