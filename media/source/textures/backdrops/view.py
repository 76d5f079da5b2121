"""The picture's frame, and the camera that looks north and down at the land from a height of 1."""

import math

import numpy as np
from scipy import ndimage

from painting.canvas import Canvas
from painting.colour import Amount, Array, smoothstep
from painting.noise import Random, billows, blurred, scattered

ASPECT = 16 / 9
SIN_PITCH, COS_PITCH = math.sin(math.radians(55)), math.cos(math.radians(55))
# The tangent of half the vertical field of view.
LENS = 0.45
# The land in view lies within a square of this side, whose south edge is centred below the camera.
LAND_SIDE = 3.2
MAP_SIZE = (1024, 1024)


def screen() -> Canvas:
    return Canvas.blank(1280, 720, (-ASPECT, -1, ASPECT, 1))


def spread(random: Random, count: int) -> Array:
    return (scattered(random, count) * 2 - 1) * (ASPECT, 1)


def ground(canvas: Canvas) -> tuple[Array, Array]:
    """How far east and north lies the level ground that each pixel shows."""
    descent = SIN_PITCH + canvas.y * LENS * COS_PITCH
    return canvas.x * LENS / descent, (COS_PITCH - canvas.y * LENS * SIN_PITCH) / descent


def projected(east: float, north: float, height: float = 0) -> tuple[float, float, float]:
    """A point's x and y in the picture, and the scale of things there."""
    scale = 1 / (LENS * (north * COS_PITCH + (1 - height) * SIN_PITCH))
    return east * scale, ((1 - height) * COS_PITCH - north * SIN_PITCH) * scale, scale


def sampled(chart: Array, east: Array, north: Array) -> Array:
    """Reads a square field that is laid over the land."""
    places = np.array([north, east + LAND_SIDE / 2]) * len(chart) / LAND_SIDE
    return ndimage.map_coordinates(chart, places, order=1, mode="grid-wrap")


def land_noise(canvas: Canvas, random: Random, across: float, octaves: int = 3) -> Array:
    """Billows that lie on the ground, and so shrink with distance."""
    return sampled(billows(random, MAP_SIZE, across, octaves), *ground(canvas))


def plots(random: Random, spacing: float, jitter: float) -> list[tuple[float, float]]:
    """Places east and north all over the land in view, the furthest first so that nearer things hide them."""
    places = []
    for north in np.arange(1.85, 0.08, -spacing):
        for east in np.arange(-LAND_SIDE / 2, LAND_SIDE / 2, spacing):
            shift = random.uniform(-jitter, jitter, 2) * spacing
            if abs(projected(east, north)[0]) < ASPECT + 0.2:
                places.append((east + shift[0], north + shift[1]))
    return sorted(places, key=lambda place: (-place[1], -abs(place[0])))


def off_centre(x: Amount, y: Amount) -> Array:
    """0 behind the island, rising to 1 at the edge of the picture."""
    return smoothstep(0.25, 1.15, np.hypot(x / ASPECT, y))


def soften(canvas: Canvas, pixels: float) -> None:
    """Puts what is painted so far a little out of focus."""
    for channel in range(3):
        canvas.colour[..., channel] = blurred(canvas.colour[..., channel], pixels)


def paint_haze(canvas: Canvas, colour: Array, middle: float, edge: float) -> None:
    """Veils the land with those opacities, and a little more in the distance."""
    veil = middle + (edge - middle) * off_centre(canvas.x, canvas.y)
    canvas.cover(colour, veil + (1 - veil) * 0.4 * smoothstep(0.3, -1.3, canvas.y))
