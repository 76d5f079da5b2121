"""Green country: a forest in mist, and a plain of fields."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, lit, ramp, rgb, smoothstep
from painting.noise import Random, blotches, seeded
from painting.shapes import Point, circle, ellipse, polar
from textures.backdrops.clouds import DAY_CLOUD, paint_passing_clouds
from textures.backdrops.view import ground, land_noise, paint_haze, plots, projected, screen, soften

UNDERGROWTH, MIST, PALE_MIST = rgb("#173c3c"), rgb("#0e2a34"), rgb("#2c5864")
LEAVES = [rgb("#25685a"), rgb("#357e54"), rgb("#4c9452"), rgb("#7aa850")]
AUTUMN_LEAVES = rgb("#bc9a4c")
CROPS = [rgb("#6fa862"), rgb("#8cba68"), rgb("#aac870"), rgb("#dccc7c"), rgb("#bc9c70")]
HEDGE, RIVER, RIVERBANK, PLAIN_HAZE = rgb("#4a8658"), rgb("#7cb8dc"), rgb("#a4c47c"), rgb("#b4d0e0")
FIELD_SIDE = 0.125


def paint_tree(canvas: Canvas, random: Random, place: Point, radius: float, leaves: Array) -> None:
    """A crown of round tufts, the highest last."""
    x, y, scale = projected(*place, radius)
    size = radius * scale
    surroundings = canvas.around(x, y, size * 2)
    surroundings.shade(ellipse(size, size * 0.8).moved(size * 0.25, size * 0.5), 0.35, blur=size * 0.4)
    for count, reach, light in ((8, 0.66, -0.16), (5, 0.38, 0), (1, 0, 0.1)):
        for angle in (np.arange(count) + random.random()) * 360 / count:
            right, down = polar(size * reach, angle)
            down = 0.85 * down - size * (0.4 - 0.6 * reach)
            tuft = size * random.uniform(0.32, 0.44)
            patch = canvas.around(x + right, y + down, tuft * 1.3)
            roundness = -(0.08 * patch.x + 0.15 * patch.y) / tuft - (0.12 * right + 0.1 * down) / size
            patch.fill(circle(tuft), lit(leaves, light + roundness))


def forest() -> Canvas:
    canvas, random = screen(), seeded("forest")
    canvas.cover(UNDERGROWTH)
    for place in plots(random, 0.056, 0.42):
        leaves = AUTUMN_LEAVES if random.random() < 0.04 else ramp(random.random() ** 1.4, LEAVES)
        paint_tree(canvas, random, place, random.uniform(0.028, 0.047), leaves)
    soften(canvas, 0.8)
    # Deep in shade, so that an island of green or grey stone stands clear of it.
    paint_haze(canvas, MIST, 0.92, 0.58)
    banks = blotches(random, canvas.size, 3, 5) + 0.35 * blotches(random, canvas.size, 8, 16)
    canvas.cover(PALE_MIST, 0.35 * smoothstep(-0.5, 2.2, banks))
    return canvas


def paint_fields(canvas: Canvas, random: Random) -> None:
    east, north = ground(canvas)
    rows = (north + 0.4 * east + 0.014 * land_noise(canvas, random, 4, 1)) / FIELD_SIDE
    row = np.floor(rows).astype(int)
    columns = (east - 0.4 * north + 0.014 * land_noise(canvas, random, 4, 1)) / FIELD_SIDE
    columns = columns * random.uniform(0.6, 1.1, 32)[row] + random.random(32)[row]
    crop, ploughing = random.random((2, 32, 32))[:, row, np.floor(columns).astype(int)]
    canvas.cover(ramp(crop**1.3, CROPS))
    furrows = np.sin(2 * np.pi * 7 * np.where(ploughing > 0.75, rows, columns))
    canvas.light(0.04 * furrows * (ploughing > 0.5))
    inside = 0.5 - np.maximum(np.abs(rows % 1 - 0.5), np.abs(columns % 1 - 0.5))
    canvas.cover(HEDGE, 0.85 * smoothstep(0.045, 0.015, inside + 0.007 * land_noise(canvas, random, 130, 1)))


def from_river(east: Array, north: Array) -> Array:
    bend = 7 * east + 1
    return np.abs(north - 0.85 + 0.42 * east - 0.09 * np.sin(bend)) / np.hypot(1, 0.42 - 0.63 * np.cos(bend))


def flat() -> Canvas:
    canvas, random = screen(), seeded("flat")
    paint_fields(canvas, random)
    inland = from_river(*ground(canvas))
    canvas.cover(RIVERBANK, smoothstep(0.042, 0.036, inland))
    canvas.cover(lit(RIVER, -8 * inland + 0.08), smoothstep(0.021, 0.017, inland))
    for east, north in plots(random, 0.03, 0.5):
        is_in_copse = np.sin(13 * east + 5 * north) * np.sin(15 * north - 4 * east) > 0.86
        if (is_in_copse or random.random() < 0.02) and from_river(np.array(east), np.array(north)) > 0.03:
            leaves = ramp(random.random(), LEAVES)
            paint_tree(canvas, random, (east, north), random.uniform(0.01, 0.017), leaves)
    canvas.light(-0.13 * smoothstep(0.4, 1.4, land_noise(canvas, random, 6, 2)))
    soften(canvas, 0.8)
    paint_haze(canvas, PLAIN_HAZE, 0.86, 0.42)
    paint_passing_clouds(canvas, random, DAY_CLOUD, 0.92)
    return canvas
