"""Seas of water and of lava. Both are duller than the tiles, so that neither passes for part of a level."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import lit, ramp, rgb, smoothstep
from painting.noise import Random, billows, cells, seeded
from painting.shapes import curve, stroke
from textures.backdrops.clouds import DAY_CLOUD, paint_passing_clouds
from textures.backdrops.country import LEAVES, paint_tree
from textures.backdrops.view import ground, land_noise, off_centre, paint_haze, plots, projected, screen

SEA = [rgb("#1b4472"), rgb("#245c88"), rgb("#33789a")]
SEA_HAZE, FOAM = rgb("#41739b"), rgb("#cfe6ee")
SHALLOWS, SAND, TURF = rgb("#4ca4b0"), rgb("#d8cca0"), rgb("#5c9860")
# Each islet's place east and north, and its radius.
ISLETS = [(-0.93, 1.3, 0.09), (-0.77, 1.43, 0.045), (0.8, 0.7, 0.06), (0.7, 0.6, 0.025), (-0.7, 0.5, 0.04)]
MELT = [rgb("#8c2416"), rgb("#cc4416"), rgb("#f08428"), rgb("#fcb848")]
CRUST, FUMES = rgb("#33202a"), rgb("#40222a")
SMOKE = [rgb("#9a4028"), rgb("#5c2e2e"), rgb("#44303a"), rgb("#5a4650")]


def paint_whitecaps(canvas: Canvas, random: Random) -> None:
    crest = stroke(curve((-1, 0.2), (-0.3, 0.25), (0, -0.2)) + [(0, -0.2)], 0.02, 0.1).paired()
    for east, north in plots(random, 0.115, 0.5):
        x, y, scale = projected(east, north)
        size = scale * random.uniform(0.008, 0.018)
        opacity = random.uniform(0.25, 0.7) * off_centre(x, y)
        canvas.around(x, y, size * 1.5).fill(crest.scaled(size), FOAM, opacity)


def paint_islets(canvas: Canvas, random: Random) -> None:
    east, north = ground(canvas)
    inland = np.max([radius - np.hypot(east - x, north - y) for x, y, radius in ISLETS], axis=0)
    inland += 0.007 * land_noise(canvas, random, 22, 2)
    canvas.cover(SHALLOWS, 0.8 * smoothstep(-0.07, 0, inland))
    canvas.cover(FOAM, 0.55 * smoothstep(0.004, 0, np.abs(inland + 0.008)))
    canvas.cover(SAND, smoothstep(-0.002, 0.001, inland))
    canvas.cover(TURF, smoothstep(0.013, 0.016, inland))
    for x, y, radius in ISLETS:
        for shift in np.linspace(0.4, -0.4, int(radius * 100) - 1) * radius:
            place = (x + radius * random.uniform(-0.45, 0.45), y + shift)
            paint_tree(canvas, random, place, 0.016, ramp(random.random(), LEAVES))


def water() -> Canvas:
    canvas, random = screen(), seeded("sea")
    east, north = ground(canvas)
    canvas.cover(ramp(0.45 + 0.16 * land_noise(canvas, random, 5), SEA))
    for count, slant, strength in ((13, 0.2, 0.2), (29, -0.15, 0.08)):
        swell = ((north + slant * east) * count + 0.2 * land_noise(canvas, random, count * 1.5, 1)) % 1
        gusts = smoothstep(-1.5, 1.5, land_noise(canvas, random, 14, 1))
        canvas.light(1.6 * strength * gusts * (swell**2 * smoothstep(1, 0.82, swell) - 0.25))
    paint_whitecaps(canvas, random)
    paint_islets(canvas, random)
    paint_haze(canvas, SEA_HAZE, 0.5, 0.05)
    paint_passing_clouds(canvas, random, DAY_CLOUD, 0.8)
    return canvas


def lava() -> Canvas:
    canvas, random = screen(), seeded("lava sea")
    east, north = ground(canvas)
    east += 0.007 * land_noise(canvas, random, 18)
    north += 0.007 * land_noise(canvas, random, 18)
    plates = cells(random, east / 1.1, north / 1.1, 48, 0.004)
    heat = smoothstep(-1.8, 1.3, land_noise(canvas, random, 5, 2))
    heat *= 0.35 + 0.65 * off_centre(canvas.x, canvas.y)
    shore = plates.border - 0.05 * heat**1.5
    canvas.cover(lit(CRUST, 0.15 * plates.tone))
    slope = np.gradient(smoothstep(0, 0.018, shore), canvas.pixel, axis=0)
    canvas.light(0.012 * slope)
    canvas.cover(MELT[0], (0.4 + 0.6 * heat) * np.exp(-np.maximum(shore, 0) / (0.006 + 0.018 * heat)))
    currents = 0.06 * np.sin(5 * land_noise(canvas, random, 16, 1))
    canvas.cover(ramp(0.3 * heat - shore / 0.1 + currents, MELT), smoothstep(0.003, -0.002, shore))
    paint_haze(canvas, FUMES, 0.86, 0.26)
    smoke = billows(random, canvas.size, 5, 4)
    canvas.cover(ramp(0.35 + 0.2 * smoke, SMOKE), 0.7 * smoothstep(-0.4, 1.8, smoke))
    paint_passing_clouds(canvas, random, SMOKE, 0.95)
    return canvas
