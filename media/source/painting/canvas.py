"""A picture being painted, measured in whatever units suit its subject."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from painting.colour import Amount, Array, lit, per_channel, smoothstep
from painting.shapes import Shape

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
UNIT: Bounds = (0, 0, 1, 1)
CENTRED: Bounds = (-1, -1, 1, 1)
TOWARDS_LIGHT = (-0.55, -0.83)


@dataclass(frozen=True)
class Canvas:
    colour: Array  # straight, not multiplied by alpha
    alpha: Array
    x: Array
    y: Array
    pixel: float

    @staticmethod
    def blank(width: int, height: int, bounds: Bounds = UNIT) -> "Canvas":
        left, top, right, bottom = bounds
        x, y = np.meshgrid(
            left + (np.arange(width) + 0.5) * (right - left) / width,
            top + (np.arange(height) + 0.5) * (bottom - top) / height,
        )
        return Canvas(np.ones((height, width, 3)), np.zeros((height, width)), x, y, (right - left) / width)

    @property
    def size(self) -> tuple[int, ...]:
        return self.alpha.shape

    def around(self, x: float, y: float, reach: float) -> "Canvas":
        """A window on the same pixels with its origin at x, y. Small things paint much faster in one."""
        window = (
            slice(*np.searchsorted(self.y[:, 0], (y - reach, y + reach))),
            slice(*np.searchsorted(self.x[0], (x - reach, x + reach))),
        )
        across, down = self.x[window] - x, self.y[window] - y
        return Canvas(self.colour[window], self.alpha[window], across, down, self.pixel)

    def distance(self, shape: Shape) -> Array:
        return shape.distance(self.x, self.y)

    def mask(self, shape: Shape, blur: float = 0) -> Array:
        edge = max(blur, self.pixel * 0.8)
        return smoothstep(edge, -edge, self.distance(shape))

    def cover(self, colour: Array, opacity: Amount = 1) -> None:
        """Lays a colour or a picture over the whole canvas."""
        self.alpha[...] += (1 - self.alpha) * opacity
        self.colour[...] += (colour - self.colour) * per_channel(opacity / np.maximum(self.alpha, 1e-9))

    def fill(self, shape: Shape, colour: Array, opacity: Amount = 1, blur: float = 0) -> None:
        self.cover(colour, self.mask(shape, blur) * opacity)

    def light(self, amount: Amount) -> None:
        """Brightens what is there, or darkens it if the amount is negative."""
        self.colour[...] = lit(self.colour, amount)

    def shade(self, shape: Shape, amount: float, blur: float = 0) -> None:
        self.light(-amount * self.mask(shape, blur))

    def bevel(self, shape: Shape, width: float, towards: tuple[float, float] = TOWARDS_LIGHT) -> Array:
        """From 1 on the shape's edges that face the light to -1 on those that face away; 0 further in."""
        distance = self.distance(shape)
        step = width / 3
        facing = (shape.distance(self.x + towards[0] * step, self.y + towards[1] * step) - distance) / step
        return np.clip(facing, -1, 1) * smoothstep(-width, -width * 0.25, distance)

    def emboss(self, shape: Shape, colour: Array, width: float, strength: float = 0.2) -> None:
        """Fills a shape so that it seems raised, lit from the upper left."""
        self.fill(shape, lit(colour, self.bevel(shape, width) * strength))

    def pad(self, shape: Shape, colour: Array, width: float, strength: float = 0.2) -> None:
        """Fills a shape so that it seems raised and casts a shadow, lit from straight above."""
        self.shade(shape.moved(0, width * 0.7), strength * 1.4, blur=width)
        self.fill(shape, lit(colour, self.bevel(shape, width, (0, -1)) * strength))

    def pixels(self) -> Array:
        return np.dstack([self.colour, self.alpha])


def save_png(pixels: Array, path: Path, step: int = 1) -> None:
    """Writes RGBA pixels, without alpha if all are opaque. A coarser step of colour makes a smaller file."""
    levels = np.clip(np.round(pixels * 255 / step) * step, 0, 255).astype(np.uint8)
    if levels[..., 3].min() == 255:
        levels = levels[..., :3]
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(levels).save(path, optimize=True)


def sheet(rows: list[list[Array]]) -> Array:
    return np.vstack([np.hstack(row) for row in rows])
