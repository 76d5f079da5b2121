"""Unpitched material: air, friction, fire, water and debris."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.signal import fftconvolve

from sounds.bodies import Body, excited, struck
from synthesis.family import Random
from synthesis.filters import bandpass, lowpass, swept
from synthesis.signals import (
    Signal, decay, faded, frames, glide, layer, mix, normalised, phase_of, swelled, timeline,
)


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    return normalised(bandpass(random.standard_normal(frames(seconds)), low, high))


def puff(random: Random, seconds: float, low: float, high: float) -> Signal:
    """A burst of noise that dies away."""
    return faded(noise(random, seconds, low, high) * decay(seconds), seconds / 25, seconds / 5)


def whoosh(random: Random, seconds: float, centres: Sequence[float], crest: float = 0.4) -> Signal:
    """Moving air, its pitch gliding through `centres`."""
    air = swept(random.standard_normal(frames(seconds)), centres, sharpness=3)
    return swelled(lowpass(air, 2 * max(centres)), crest)


def fluttered(random: Random, signal: Signal, speed: float) -> Signal:
    """A signal whose strength wavers at random, up to about `speed` times a second."""
    wander = normalised(lowpass(random.standard_normal(len(signal)), speed))
    return signal * (1 + 0.8 * wander)


def thud(pitch: float, seconds: float) -> Signal:
    """A padded impact, which sags in pitch like a slack drum."""
    phase = phase_of(glide(seconds, [1.5 * pitch, pitch, 0.9 * pitch, 0.85 * pitch]))
    return faded((np.sin(phase) + 0.3 * np.sin(2.3 * phase)) * decay(seconds), 0.004, seconds / 5)


def bubble(pitch: float, seconds: float, rise: float = 2) -> Signal:
    """A bubble, whose pitch climbs by the ratio `rise` as it nears the surface."""
    wave = np.sin(phase_of(glide(seconds, [pitch, pitch * rise])))
    return faded(wave * decay(seconds), 0.003, seconds / 5)


def boing(pitch: float, seconds: float) -> Signal:
    """A spring let go: its pitch leaps up, wobbling less and less."""
    wobble = 1 + 0.2 * decay(seconds) ** 0.3 * np.sin(2 * np.pi * 17 * timeline(seconds))
    phase = phase_of(pitch * glide(seconds, [0.8, 1.5, 1.85, 2, 2]) * wobble)
    wave = np.sin(phase + 1.4 * decay(seconds) ** 0.5 * np.sin(phase))
    return faded(wave * decay(seconds) ** 0.5, 0.006, seconds / 2)


def buzz(pitch: float, seconds: float, highest: float) -> Signal:
    """A steady sawtooth with no harmonic above `highest`."""
    phase = 2 * np.pi * pitch * timeline(seconds)
    return mix(*(np.sin(harmonic * phase) / harmonic for harmonic in range(1, int(highest / pitch) + 1)))


def scattered(random: Random, grain: Callable[[], Signal], count: int, seconds: float) -> Signal:
    """Grains at random moments, growing sparser and fainter."""
    shares = ((np.arange(count) + random.random(count)) / count) ** 1.4
    grains = [layer(grain(), random.uniform(-6, 0) - 16 * share, at=share * seconds) for share in shares]
    return mix(*grains)


def bubbles(random: Random, count: int, seconds: float, low: float, high: float) -> Signal:
    def grain() -> Signal:
        pitch = low * (high / low) ** random.random()
        # Big bubbles ring for longer.
        return bubble(pitch, 3 / pitch ** 0.5)
    return scattered(random, grain, count, seconds)


def crackle(random: Random, count: int, seconds: float) -> Signal:
    return scattered(random, lambda: puff(random, random.uniform(0.01, 0.03), 1100, 4200), count, seconds)


def clatter(random: Random, body: Body, pitch: float, ring: float, count: int, seconds: float) -> Signal:
    """Fragments of assorted sizes landing."""
    return scattered(random, lambda: struck(body, pitch * random.uniform(0.7, 1.6), ring), count, seconds)


def scrape(random: Random, body: Body, pitch: float, ring: float, judder: float, seconds: float) -> Signal:
    """A body dragged along, sticking and slipping about `judder` times a second."""
    speed = glide(seconds, [0.8 * judder, 1.15 * judder, 0.7 * judder])
    slips = 0.3 + np.sin(phase_of(speed) / 2) ** 4
    force = faded(noise(random, seconds, 120, 2600) * slips, seconds / 8, seconds / 3)
    return mix(layer(excited(body, pitch, ring, force)), layer(force, -6))


def groan(random: Random, body: Body, pitch: float, rates: Sequence[float], seconds: float) -> Signal:
    """A joint under strain. It slips in distinct ticks, whose number a second glides through `rates`."""
    rate = glide(seconds, rates) * (1 + 0.2 * noise(random, seconds, 5, 40))
    slips = np.floor(phase_of(rate) / (2 * np.pi))
    ticks = lowpass(np.diff(slips, prepend=0), 2500)
    return excited(body, pitch, 0.04, faded(ticks, seconds / 5, seconds / 3))


def reverberant(random: Random, signal: Signal, seconds: float, gain: float = -15) -> Signal:
    """A signal with a diffuse tail, `gain` dB weaker in energy."""
    room = faded(noise(random, seconds, 300, 5000) * decay(seconds), 0.02, seconds / 5)
    tail = fftconvolve(signal, room)
    return mix(signal, tail * np.sqrt(np.sum(signal ** 2) / np.sum(tail ** 2) * 10 ** (gain / 10)))
