"""Open skies: by day, by night and with rainbows."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import WHITE, mix, ramp, rgb, smoothstep
from painting.noise import Random, billows, seeded
from painting.shapes import circle, star
from textures.backdrops.clouds import DAY_CLOUD, MIDDLE_CLOUDS, NEAR_CLOUDS, paint_cloud
from textures.backdrops.view import ASPECT, off_centre, screen, spread

DAY_SKY = [rgb("#66a8ec"), rgb("#8cc6f4"), rgb("#b2dcf8")]
NIGHT_SKY = [rgb("#15143a"), rgb("#231c52"), rgb("#3f2766"), rgb("#7c3c74"), rgb("#dc7c6c")]
DUSK_CLOUD = [rgb("#5a3270"), rgb("#7a4079"), rgb("#96507f"), rgb("#b96a88")]
NEBULAE = [rgb("#b04c9e"), rgb("#3f6cc4")]
STARLIGHT = [rgb("#ffd9a0"), WHITE, rgb("#bcd4ff")]
PASTEL_SKY = [rgb("#a9b4f2"), rgb("#c9c2f5"), rgb("#eccdee"), rgb("#ffe0dc")]
PASTEL_CLOUD = [rgb("#c3aee8"), rgb("#e6cbf0"), rgb("#fdedf4"), rgb("#fffcf2")]
# From the outside of a bow to the inside.
SPECTRUM = [rgb("#ff94ac"), rgb("#ffbd8c"), rgb("#fff0a0"), rgb("#a8ecb4"), rgb("#92d0fa"), rgb("#b9a0f4")]
# Each bow's centre, radius, width and opacity.
BOWS = [(0.95, 0.95, 0.8, 0.13, 0.3), (-1.6, 1.0, 0.85, 0.2, 0.6), (0.05, 0.85, 1.82, 0.36, 0.85)]


def sky() -> Canvas:
    canvas, random = screen(), seeded("sky")
    canvas.cover(ramp((canvas.y + 1) / 2 - 0.06 * canvas.x, DAY_SKY))
    canvas.cover(WHITE, 0.2 * smoothstep(-0.5, 2.5, billows(random, canvas.size, 3)))
    for x, y in spread(random, 30):
        outward = float(smoothstep(0.3, 1.1, np.hypot(x / ASPECT, y)))
        paint_cloud(canvas, random, (x, y, random.uniform(0.08, 0.2)), DAY_CLOUD, 0.12 + 0.26 * outward)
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


def paint_bows(canvas: Canvas) -> None:
    for x, y, radius, width, opacity in BOWS:
        inward = (radius - np.hypot(canvas.x - x, canvas.y - y)) / width
        stripe = inward * len(SPECTRUM) - 0.5
        stepped = np.floor(stripe) + smoothstep(0.2, 0.8, stripe % 1)
        within = smoothstep(-0.03, 0.04, inward) * smoothstep(1.08, 0.92, inward)
        strength = opacity * (0.4 + 0.6 * off_centre(canvas.x, canvas.y))
        canvas.cover(WHITE, 0.25 * strength * np.exp(-((inward - 0.8) ** 2)))
        canvas.cover(ramp(stepped / (len(SPECTRUM) - 1), SPECTRUM), within * strength)


def rainbow() -> Canvas:
    canvas, random = screen(), seeded("rainbow")
    canvas.cover(ramp((canvas.y + 1) / 2, PASTEL_SKY))
    for x, y in spread(random, 22):
        cloud = (x, y, random.uniform(0.1, 0.22))
        paint_cloud(canvas, random, cloud, PASTEL_CLOUD, 0.14 + 0.3 * float(off_centre(x, y)))
    paint_bows(canvas)
    for x, y in spread(random, 50):
        size = random.uniform(0.012, 0.03)
        canvas.around(x, y, size * 2).fill(star(4, size, size * 0.25), WHITE, 0.8 * off_centre(x, y))
    for x, y, reach in MIDDLE_CLOUDS[2:] + NEAR_CLOUDS[:4]:
        paint_cloud(canvas, random, (-x, y, reach), PASTEL_CLOUD, 0.95)
    return canvas
