"""The last steps for every effect: tame the extremes, trim, fade, level and limit."""

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from synthesis.filters import highpass, lowpass
from synthesis.loudness import burst_loudness
from synthesis.signals import Signal, amplitude, faded, frames, normalised

LOWEST_HERTZ = 60
HIGHEST_HERTZ = 9000
INAUDIBLE = amplitude(-50)
FADE_SECONDS = 0.02
# Vorbis smears an attack backwards; without this margin the first decoded sample is not zero.
MARGIN_SECONDS = 0.004
PEAK = amplitude(-7)
LIMITER_SECONDS = 0.004

# For write_ogg.
QUALITY = 5
# Encoding can raise a peak a little, and the decoded sound must stay under -6 dBFS.
CEILING = -6.5


def _limited(signal: Signal) -> Signal:
    """Turns the level down smoothly around any peak that is too high."""
    reach = frames(LIMITER_SECONDS)
    allowed = PEAK / np.maximum(np.abs(signal), PEAK)
    return signal * uniform_filter1d(minimum_filter1d(allowed, 2 * reach), reach)


def finished(raw: Signal, loudness: float) -> Signal:
    padded = np.pad(raw, (0, frames(FADE_SECONDS)))
    filtered = normalised(lowpass(highpass(padded, LOWEST_HERTZ), HIGHEST_HERTZ))
    end = np.flatnonzero(np.abs(filtered) > INAUDIBLE)[-1] + frames(FADE_SECONDS)
    signal = np.pad(faded(filtered[:end], 0.001, FADE_SECONDS), frames(MARGIN_SECONDS))
    return _limited(signal * amplitude(loudness - burst_loudness(signal)))


def finished_loop(raw: Signal, loudness: float) -> Signal:
    """Neither trims nor fades. It works on three rounds and keeps the middle one, whose ends then meet."""
    rounds = lowpass(highpass(np.tile(raw, 3), LOWEST_HERTZ), HIGHEST_HERTZ)
    levelled = _limited(rounds * amplitude(loudness - burst_loudness(rounds)))
    return levelled[len(raw):2 * len(raw)]
