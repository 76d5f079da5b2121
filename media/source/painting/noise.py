"""Random fields that tile in both directions."""

import zlib
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from painting.colour import Array

Random = np.random.Generator


def seeded(*labels: object) -> Random:
    """A generator that depends on its labels alone, so that one picture never disturbs another."""
    return np.random.default_rng(zlib.crc32(repr(labels).encode()))


def blotches(random: Random, size: tuple[int, ...], across: float, down: float | None = None) -> Array:
    """Smooth noise of deviation 1, with about so many blotches across and down. The size is rows, columns."""
    rows, columns = size
    waves_down = np.fft.fftfreq(rows, 1 / rows)[:, np.newaxis] / (down or across * rows / columns)
    waves_across = np.fft.rfftfreq(columns, 1 / columns) / across
    spectrum = np.fft.rfft2(random.standard_normal(size)) * np.exp(-waves_down**2 - waves_across**2)
    spectrum[0, 0] = 0
    field = np.fft.irfft2(spectrum, size)
    return field / field.std()


def billows(random: Random, size: tuple[int, ...], across: float, octaves: int = 4) -> Array:
    """Blotches with ever finer and fainter ones on top."""
    layers = [blotches(random, size, across * 2**octave) * 0.5**octave for octave in range(octaves)]
    field = np.sum(layers, axis=0)
    return field / field.std()


def blurred(field: Array, pixels: float) -> Array:
    return ndimage.gaussian_filter(field, pixels, mode="nearest")


def scattered(random: Random, count: int) -> Array:
    """Points over the unit square with no rows and no clumps: each is the loneliest of several tries."""
    points = random.random((1, 2))
    while len(points) < count:
        tries = random.random((12, 1, 2))
        gaps = np.linalg.norm((tries - points + 0.5) % 1 - 0.5, axis=-1).min(axis=1)
        points = np.vstack([points, tries[gaps.argmax()]])
    return points


@dataclass(frozen=True)
class Cells:
    border: Array  # the distance to the nearest border
    tone: Array  # from -1 to 1, the same all over a cell


def cells(random: Random, x: Array, y: Array, count: int, rounding: float) -> Cells:
    """Voronoi cells with rounded corners, repeating every unit."""
    seeds = scattered(random, count)
    across = (x[..., np.newaxis] - seeds[:, 0] + 0.5) % 1 - 0.5
    down = (y[..., np.newaxis] - seeds[:, 1] + 0.5) % 1 - 0.5
    distances = np.hypot(across, down)
    gaps = np.sort(distances, axis=-1)[..., 1:] - distances.min(axis=-1, keepdims=True)
    border = -rounding * np.log(np.exp(-gaps / 2 / rounding).sum(axis=-1))
    return Cells(border, random.uniform(-1, 1, count)[distances.argmin(axis=-1)])
