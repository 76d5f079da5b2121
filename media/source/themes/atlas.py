"""Where each surface lies in kit.png."""

from dataclasses import dataclass

import numpy as np

from painting.canvas import Bounds, Canvas
from painting.colour import Array

WIDTH, HEIGHT = 1024, 512
# Keeps neighbours from bleeding into each other in the smaller mipmaps.
MARGIN = 12


@dataclass(frozen=True)
class Panel:
    """A rectangle of pixels, margin included, that shows the given bounds of a surface."""

    left: int
    top: int
    width: int
    height: int
    bounds: Bounds
    tiles_sideways: bool = True

    def canvas(self) -> Canvas:
        return Canvas.blank(self.width - 2 * MARGIN, self.height - 2 * MARGIN, self.bounds)

    def uv(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self.bounds
        column = np.interp(x, (left, right), (self.left + MARGIN, self.left + self.width - MARGIN))
        row = np.interp(y, (top, bottom), (self.top + MARGIN, self.top + self.height - MARGIN))
        return float(column) / WIDTH, 1 - float(row) / HEIGHT

    def paste(self, canvas: Canvas, atlas: Array) -> None:
        rows = np.arange(self.height) - MARGIN
        columns = np.arange(self.width) - MARGIN
        padded = canvas.colour.take(rows, axis=0, mode="clip")
        padded = padded.take(columns, axis=1, mode="wrap" if self.tiles_sideways else "clip")
        atlas[self.top:self.top + self.height, self.left:self.left + self.width, :3] = padded


def wall_side(index: int, length: float) -> Panel:
    return Panel(256 * index, 0, 256, 256, (0, 0, 1, length))


def wall_top(index: int) -> Panel:
    return Panel(768 + 128 * (index % 2), 128 * (index // 2), 128, 128, (0, 0, 0.5, 0.5), False)


CLIFFS = [Panel(256 * index, 256, 256, 256, (0, 0, 1, 1.6)) for index in range(3)]
BANK = Panel(768, 384, 128, 128, (0, 0, 1, 0.5))
RIM = Panel(896, 384, 128, 128, (0, -0.04, 1, 0.3))
# Left unpainted, for the parts that have only vertex colours.
WHITE_PATCH = Panel(896, 256, 128, 128, (-1, -1, 1, 1))
