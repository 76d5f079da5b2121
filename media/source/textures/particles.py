"""The sheet of particle sprites. All are white, to be tinted by the game."""

import numpy as np

from painting.canvas import CENTRED, Canvas, sheet
from painting.colour import WHITE, Array, smoothstep
from painting.noise import billows, seeded
from painting.shapes import box, circle, curve, flame, polar, polygon, square, union

SPRITE_SIZE = 128


def glow(canvas: Canvas) -> Array:
    return smoothstep(0.95, 0, np.hypot(canvas.x, canvas.y)) ** 1.6


def puff(canvas: Canvas) -> Array:
    radii = (0.36, 0.28, 0.38, 0.3, 0.35, 0.27)
    lobes = union(circle(radius).moved(*polar(0.42, 60 * index)) for index, radius in enumerate(radii))
    density = np.clip(0.9 + 0.05 * billows(seeded("puff"), canvas.size, 3, 2), 0, 1)
    return canvas.mask(lobes | circle(0.45), blur=0.13) * density


def sparkle(canvas: Canvas) -> Array:
    tips = [polar(0.9, 90 * index) for index in range(5)]
    outline = [point for start, end in zip(tips, tips[1:]) for point in curve(start, (0, 0), end)]
    return np.maximum(canvas.mask(polygon(outline).grown(-0.012), blur=0.03), 0.7 * glow(canvas) ** 1.5)


def droplet(canvas: Canvas) -> Array:
    outline = curve((0, -0.8), (0.25, -0.35), (0.5, -0.05), (0.5, 0.3))
    outline += curve((0.5, 0.3), (0.5, 0.98), (-0.5, 0.98), (-0.5, 0.3))
    outline += curve((-0.5, 0.3), (-0.5, -0.05), (-0.25, -0.35), (0, -0.8))
    return canvas.mask(polygon(outline).grown(0.03), blur=0.04)


def ripple(canvas: Canvas) -> Array:
    return canvas.mask(circle(0.82).outline(0.04), blur=0.04)


def flame_tongue(canvas: Canvas) -> Array:
    return canvas.mask(flame().scaled(0.82), blur=0.11) * (0.55 + 0.45 * smoothstep(-0.8, 0.2, canvas.y))


def confetti(canvas: Canvas) -> Array:
    return canvas.mask(box(-0.36, -0.72, 0.36, 0.72, 0.1).turned(15), blur=0.025)


def shadow(canvas: Canvas) -> Array:
    return canvas.mask(square(0.68, 0.34), blur=0.27)


def particles() -> Canvas:
    sprite = Canvas.blank(SPRITE_SIZE, SPRITE_SIZE, CENTRED)
    rows = [[glow, puff, sparkle, droplet], [ripple, flame_tongue, confetti, shadow]]
    canvas = Canvas.blank(4 * SPRITE_SIZE, 2 * SPRITE_SIZE)
    canvas.cover(WHITE, sheet([[opacity(sprite) for opacity in row] for row in rows]))
    return canvas
