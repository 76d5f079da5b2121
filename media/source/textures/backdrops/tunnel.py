"""A swirling tunnel of colour."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import WHITE, Array, ramp, rgb, smoothstep
from painting.noise import blotches, seeded
from painting.shapes import star
from textures.backdrops.view import LAND_SIDE, MAP_SIZE, off_centre, paint_haze, sampled, screen, spread

# The last is the first again, to close the circle.
RIBBONS = [rgb("#4a34b0"), rgb("#a444b8"), rgb("#ee78a0"), rgb("#7040c0"), rgb("#3478d4"), rgb("#44c0cc"),
           rgb("#4a34b0")]
DEPTHS, FAR_LIGHT, STREAK = rgb("#2a1c62"), rgb("#8a70d8"), rgb("#ffe4fa")
RIBBON_COUNT = 12
TWIST = 0.3


def warp() -> Canvas:
    canvas, random = screen(), seeded("warp")
    radius = np.hypot(canvas.x / 1.25, canvas.y)
    along = np.log(radius)
    around = np.arctan2(canvas.y, canvas.x / 1.25) / (2 * np.pi) + TWIST * along

    def streaks(count: float, breaks: float) -> Array:
        return sampled(blotches(random, MAP_SIZE, count, breaks), around * LAND_SIDE, along * 0.6)

    around += 0.005 * streaks(5, 9)
    canvas.cover(ramp(around * 2 % 1, RIBBONS))
    fold = around * RIBBON_COUNT % 1
    canvas.light(0.4 * fold * smoothstep(1, 0.94, fold) - 0.24 + 0.035 * streaks(45, 4))
    canvas.cover(STREAK, 0.35 * smoothstep(1.5, 3, streaks(110, 8)) * off_centre(canvas.x, canvas.y))
    paint_haze(canvas, DEPTHS, 0.72, 0.12)
    canvas.cover(DEPTHS, smoothstep(0.45, 0, radius))
    canvas.cover(FAR_LIGHT, 0.6 * np.exp(-((radius / 0.26) ** 2)))
    for x, y in spread(random, 70):
        size = random.uniform(0.008, 0.026)
        canvas.around(x, y, size * 2).fill(star(4, size, size * 0.22), WHITE, 0.75 * off_centre(x, y))
    return canvas
