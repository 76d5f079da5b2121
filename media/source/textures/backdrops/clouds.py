"""Heaped clouds, and the places round the edge of the picture where they sit well."""

from typing import Sequence

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, ramp, rgb, smoothstep
from painting.noise import Random, blurred

DAY_CLOUD = [rgb("#9dbbec"), rgb("#c6d7f6"), rgb("#f1f3fc"), rgb("#fffdf5")]

Cloud = tuple[float, float, float]  # x, y, half its width
NEAR_CLOUDS: list[Cloud] = [
    (-1.62, 0.9, 0.62), (1.55, 0.95, 0.7), (-0.75, 1.14, 0.45), (1.72, -0.3, 0.38), (-1.6, -0.52, 0.4),
]
MIDDLE_CLOUDS: list[Cloud] = [
    (-1.42, 0.2, 0.3), (1.3, 0.3, 0.25), (0.45, 0.95, 0.36), (1.05, -0.78, 0.28), (-0.85, -0.85, 0.22),
]
PASSING_CLOUDS: list[Cloud] = [
    (-1.55, 0.95, 0.5), (1.62, 0.92, 0.4), (1.45, -0.62, 0.27), (-1.62, -0.3, 0.24),
]


def paint_cloud(canvas: Canvas, random: Random, cloud: Cloud, tones: Sequence[Array], opacity: float) -> None:
    """Heaps up balls, melts them together and lights the heap from the upper left."""
    x, y, reach = cloud
    window = canvas.around(x, y, reach * 1.5)
    height = np.zeros(window.size)
    for _ in range(150):
        across = random.uniform(-1, 1)
        bulk = 1 - across**2
        radius = reach * random.uniform(0.05, 0.11 + 0.13 * bulk)
        down = reach * random.uniform(-0.4, 0.2) * bulk
        depth = radius**2 - (window.x - across * reach) ** 2 - (window.y - down) ** 2
        lift = reach * bulk * (0.25 + 0.4 * down / reach) * random.random()
        height = np.maximum(height, (np.sqrt(np.maximum(depth, 0)) + lift) * (depth > 0))
    softness = reach / canvas.pixel * 0.009
    slope_down, slope_across = np.gradient(blurred(height, softness * 2), canvas.pixel)
    facing = (0.4 * slope_across + 0.7 * slope_down + 0.5) / np.sqrt(1 + slope_across**2 + slope_down**2)
    light = 0.42 + 0.38 * blurred(facing, softness) - 0.62 * window.y / reach
    outline = blurred((height > 0).astype(float), softness * 0.6)
    underside = smoothstep(0.55, 0.05, window.y / reach)
    window.cover(ramp(light, tones), outline * underside * opacity)


def paint_passing_clouds(canvas: Canvas, random: Random, tones: Sequence[Array], opacity: float) -> None:
    """A few between the island and the land, which show how far down the land is."""
    for cloud in PASSING_CLOUDS:
        paint_cloud(canvas, random, cloud, tones, opacity)
