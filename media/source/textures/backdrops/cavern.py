"""A dark cavern: ranks of dripstone in silhouette, and a few crystals that glow among them."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, lit, mix, rgb, smoothstep
from painting.noise import Random, billows, blotches, seeded
from painting.shapes import box, polygon
from textures.backdrops.view import ASPECT, off_centre, screen, soften

GLOOM, MIST, ROCK = rgb("#14162a"), rgb("#262f50"), rgb("#080812")
AQUA, VIOLET = rgb("#48c8bc"), rgb("#a070dc")
SHARD = polygon([(-0.1, 0), (-0.18, -0.7), (0, -1), (0.18, -0.7), (0.1, 0)])
MOUND = polygon([(-0.9, 0.7), (-0.4, 0), (-0.15, -0.14), (0.1, -0.07), (0.35, -0.1), (0.9, 0.7)])
# From the furthest rank: how much darker it is than the mist, the spacing of its cones, the level of its
# floor, and each crystal's x, height and colour. Crystals keep to the margins, which the island leaves clear.
RANKS = (
    (0.4, 0.13, -0.02, ((-1.5, 0.09, VIOLET), (1.52, 0.1, AQUA))),
    (0.65, 0.19, 0.56, ((-1.62, 0.13, AQUA),)),
    (0.95, 0.28, 1.04, ((-1.25, 0.15, VIOLET), (1.3, 0.17, AQUA))),
)
# How far the floor climbs towards each side.
BANKING = 0.3


def skyline(canvas: Canvas, random: Random, spacing: float) -> Array:
    """The height of a row of cones, which flare at the foot, for each column of the picture."""
    across = canvas.x[0]
    heights = np.zeros_like(across)
    for x in np.arange(-ASPECT, ASPECT + spacing, spacing):
        height = spacing * random.uniform(0.45, 1.5)
        offset = np.hypot(across - x - spacing * random.uniform(-0.35, 0.35), spacing * 0.025)
        heights = np.maximum(heights, height * np.exp(-(offset / (0.2 * height))**1.3))
    return heights


def paint_rank(canvas: Canvas, random: Random, colour: Array, spacing: float, level: Array, way: int) -> None:
    """Rock that fills the picture beyond a level: below it if the way is 1, and above it if -1."""
    roughness = 0.006 * blotches(random, canvas.size, 24, 24)
    depth = way * (canvas.y - level) + skyline(canvas, random, spacing) + roughness
    distance = depth / np.hypot(*np.gradient(depth, canvas.pixel))
    rim = 0.22 * smoothstep(0.02, 0, distance) * (np.gradient(depth, axis=1) * canvas.x > 0)
    canvas.cover(lit(colour, rim), smoothstep(-canvas.pixel, canvas.pixel, distance))


def paint_crystals(canvas: Canvas, x: float, y: float, height: float, colour: Array) -> None:
    window = canvas.around(x, y, height * 6)
    window.cover(colour, 0.3 * np.exp(-(np.hypot(window.x, window.y + height / 2) / (height * 1.4))**1.4))
    for angle, size in ((-42, 0.62), (36, 0.74), (-5, 1)):
        window.fill(SHARD.scaled(height * size).turned(angle), colour, 0.75)
        window.shade((SHARD & box(0, -2, 1, 1)).scaled(height * size).turned(angle), 0.3)
    window.fill(MOUND.scaled(height), mix(GLOOM, colour, 0.1), smoothstep(height * 0.7, 0, window.y))


def walls() -> Canvas:
    canvas, random = screen(), seeded("walls")
    canvas.cover(mix(MIST, GLOOM, 0.2 + 0.1 * billows(random, canvas.size, 3, 2)))
    sides = (canvas.x / ASPECT)**2
    for rank, (darkness, spacing, floor, crystals) in enumerate(RANKS):
        colour = mix(MIST, ROCK, darkness)
        paint_rank(canvas, random, colour, spacing * 0.8, -0.84 - 0.11 * rank + 0.06 * sides, -1)
        paint_rank(canvas, random, colour, spacing * 1.3, floor - BANKING * sides, 1)
        for x, height, glow in crystals:
            paint_crystals(canvas, x, floor - BANKING * (x / ASPECT)**2 + 0.04, height, glow)
        if rank < len(RANKS) - 1:
            canvas.cover(MIST, 0.75 * smoothstep(0.05, 0.4, canvas.y - floor + BANKING * sides))
    soften(canvas, 0.8)
    canvas.cover(GLOOM, 0.65 * (1 - off_centre(canvas.x, canvas.y)))
    return canvas
