"""Shares one small texture between several surfaces."""

from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Mapping

import numpy as np

from painting.canvas import Bounds, Canvas, save_png

SIZE = 256


@dataclass(frozen=True)
class Panel:
    """A rectangle of pixels that shows the given bounds, which reach a little beyond its surface."""

    left: int
    top: int
    width: int
    height: int
    bounds: Bounds

    def uv(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self.bounds
        column = self.left + self.width * (x - left) / (right - left)
        row = self.top + self.height * (y - top) / (bottom - top)
        return column / SIZE, 1 - row / SIZE


def save_atlas(painters: Mapping[Panel, Callable[[Canvas], None]], path: Path) -> None:
    pixels = np.ones((SIZE, SIZE, 4))
    for panel, paint in painters.items():
        canvas = Canvas.blank(panel.width, panel.height, panel.bounds)
        paint(canvas)
        pixels[panel.top:panel.top + panel.height, panel.left:panel.left + panel.width, :3] = canvas.colour
    save_png(pixels, path)
