"""Modal synthesis: a solid body is a set of decaying resonances, which a blow or a scrape sets ringing."""

from typing import NamedTuple

import numpy as np
from scipy.signal import fftconvolve

from synthesis.pitch import hertz
from synthesis.signals import RATE, Signal, decay, faded, frames, layer, mix, timeline


class Mode(NamedTuple):
    ratio: float  # of the body's pitch
    strength: float
    life: float  # as a share of the body's ringing time


Body = list[Mode]

PLANK = [Mode(1, 1, 1), Mode(1.58, 0.7, 0.8), Mode(2.31, 0.6, 0.6), Mode(3.17, 0.45, 0.5),
         Mode(4.42, 0.35, 0.35), Mode(5.9, 0.25, 0.3), Mode(7.7, 0.15, 0.2)]
STEEL = [Mode(1, 1, 1), Mode(1.51, 0.7, 0.9), Mode(2.02, 0.6, 1), Mode(2.74, 0.6, 0.8),
         Mode(3.63, 0.5, 0.7), Mode(4.87, 0.4, 0.6), Mode(6.21, 0.3, 0.5), Mode(8.13, 0.2, 0.4)]
STONE = [Mode(1, 1, 1), Mode(1.37, 0.8, 0.9), Mode(1.93, 0.8, 0.7), Mode(2.61, 0.6, 0.6),
         Mode(3.52, 0.5, 0.5), Mode(4.9, 0.3, 0.4)]
GLASS = [Mode(1, 1, 1), Mode(2.32, 0.5, 0.7), Mode(4.25, 0.25, 0.4), Mode(6.63, 0.1, 0.25)]
WOOD_BLOCK = [Mode(1, 1, 1), Mode(2.57, 0.4, 0.5), Mode(4.64, 0.2, 0.3)]
MARIMBA = [Mode(1, 1, 1), Mode(3.99, 0.35, 0.3), Mode(9.8, 0.12, 0.1)]
TINE = [Mode(1, 1, 1), Mode(2, 0.15, 0.5), Mode(6.27, 0.2, 0.12)]
# The nearly equal pair beats slowly, as in a bell that is not perfectly round.
BELL = [Mode(1, 1, 1), Mode(1.003, 0.3, 0.9), Mode(2, 0.3, 0.6), Mode(3.01, 0.16, 0.4),
        Mode(4.17, 0.1, 0.25), Mode(5.43, 0.06, 0.15)]


def _resonance(body: Body, pitch: float, ring: float) -> Signal:
    partials = []
    for mode in body:
        frequency, seconds = pitch * mode.ratio, ring * mode.life
        if frequency < RATE / 2:
            wave = np.sin(2 * np.pi * frequency * timeline(seconds))
            partials.append(faded(mode.strength * wave * decay(seconds), 0, seconds / 5))
    return mix(*partials)


def excited(body: Body, pitch: float, ring: float, force: Signal) -> Signal:
    """The sound of a body under a force. `ring` is the time it takes to fall by 60 dB."""
    return fftconvolve(force, _resonance(body, pitch, ring))


def struck(body: Body, pitch: float, ring: float, softness: float = 1) -> Signal:
    """A single blow. The mallet stays in contact for `softness` fifths of a cycle, dulling high modes."""
    contact = max(3, frames(softness / (5 * pitch)))
    return faded(excited(body, pitch, ring, np.hanning(contact)), 0.001 * softness, 0)


def run(body: Body, notes: str, gap: float, ring: float, growth: float = 0) -> Signal:
    """Named notes struck `gap` seconds apart, each `growth` dB louder than the one before."""
    blows = [struck(body, hertz(note), ring) for note in notes.split()]
    return mix(*(layer(blow, index * growth, at=index * gap) for index, blow in enumerate(blows)))
