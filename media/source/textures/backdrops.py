"""What lies behind the island. The middle of each stays calm, because the level is drawn there."""

from typing import Sequence

import numpy as np

from painting.canvas import Canvas
from painting.colour import WHITE, Array, mix, ramp, rgb, smoothstep
from painting.noise import Random, billows, blurred, scattered, seeded
from painting.shapes import circle, star

ASPECT = 16 / 9
DAY_SKY = [rgb("#66a8ec"), rgb("#8cc6f4"), rgb("#b2dcf8")]
DAY_CLOUD = [rgb("#9dbbec"), rgb("#c6d7f6"), rgb("#f1f3fc"), rgb("#fffdf5")]
NIGHT_SKY = [rgb("#15143a"), rgb("#231c52"), rgb("#3f2766"), rgb("#7c3c74"), rgb("#dc7c6c")]
DUSK_CLOUD = [rgb("#5a3270"), rgb("#7a4079"), rgb("#96507f"), rgb("#b96a88")]
NEBULAE = [rgb("#b04c9e"), rgb("#3f6cc4")]
STARLIGHT = [rgb("#ffd9a0"), WHITE, rgb("#bcd4ff")]

Cloud = tuple[float, float, float]  # x, y, half its width
NEAR_CLOUDS: list[Cloud] = [
    (-1.62, 0.9, 0.62), (1.55, 0.95, 0.7), (-0.75, 1.14, 0.45), (1.72, -0.3, 0.38), (-1.6, -0.52, 0.4),
]
MIDDLE_CLOUDS: list[Cloud] = [
    (-1.42, 0.2, 0.3), (1.3, 0.3, 0.25), (0.45, 0.95, 0.36), (1.05, -0.78, 0.28), (-0.85, -0.85, 0.22),
]


def screen() -> Canvas:
    return Canvas.blank(1280, 720, (-ASPECT, -1, ASPECT, 1))


def spread(random: Random, count: int) -> Array:
    return (scattered(random, count) * 2 - 1) * (ASPECT, 1)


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


def sky() -> Canvas:
    canvas, random = screen(), seeded("sky")
    canvas.cover(ramp((canvas.y + 1) / 2 - 0.06 * canvas.x, DAY_SKY))
    canvas.cover(WHITE, 0.2 * smoothstep(-0.5, 2.5, billows(random, canvas.size, 3)))
    for x, y in spread(random, 30):
        off_centre = float(smoothstep(0.3, 1.1, np.hypot(x / ASPECT, y)))
        paint_cloud(canvas, random, (x, y, random.uniform(0.08, 0.2)), DAY_CLOUD, 0.12 + 0.26 * off_centre)
    for clouds, opacity in ((MIDDLE_CLOUDS, 0.72), (NEAR_CLOUDS, 0.97)):
        for cloud in clouds:
            paint_cloud(canvas, random, cloud, DAY_CLOUD, opacity)
    return canvas


def paint_stars(canvas: Canvas, random: Random) -> None:
    for x, y in random.uniform(-1, 1, (900, 2)) * (ASPECT, 1):
        brightness = random.uniform(0.15, 0.9) * smoothstep(1, -0.2, y)
        dot = circle(0.0012 + 0.003 * random.random() ** 4)
        canvas.around(x, y, 0.01).fill(dot, ramp(random.random(), STARLIGHT), brightness)
    for x, y in spread(random, 44):
        size, colour = random.uniform(0.012, 0.032), ramp(random.random() ** 2, STARLIGHT)
        glow = smoothstep(0.9, 0.2, y) * smoothstep(0.3, 0.8, np.hypot(x / ASPECT, y))
        window = canvas.around(x, y, size * 3)
        window.cover(colour, 0.45 * glow * np.exp(-(window.x**2 + window.y**2) / size**2))
        window.fill(star(4, size, size * 0.2), mix(colour, WHITE, 0.5), glow)


def stars() -> Canvas:
    canvas, random = screen(), seeded("stars")
    canvas.cover(ramp((canvas.y + 1) / 2.1 + 0.02 * canvas.x**2, NIGHT_SKY))
    for colour, offset in zip(NEBULAE, (0.25, 0.6)):
        streak = np.exp(-(((canvas.y + 0.35 * canvas.x + offset) / 0.45) ** 2))
        canvas.cover(colour, 0.36 * streak * smoothstep(-1.5, 2.2, billows(random, canvas.size, 4, 5)))
    paint_stars(canvas, random)
    for clouds, opacity in ((MIDDLE_CLOUDS[:3], 0.3), (NEAR_CLOUDS[:3], 0.8)):
        for x, y, reach in clouds:
            paint_cloud(canvas, random, (-x, max(y, 0.55) + 0.04, reach), DUSK_CLOUD, opacity)
    return canvas
