"""Solid things on the land, drawn as flat polygons, each over those before it."""

from typing import Sequence

import numpy as np
from PIL import Image, ImageDraw

from painting.canvas import Canvas
from painting.colour import Array, lit
from textures.backdrops.view import ASPECT, projected

OVERSAMPLING = 3
# Points and directions are east, north, up.
UP = np.array([0, 0, 1])
CAMERA = UP
TOWARDS_SUN = np.array([-0.75, -0.2, 0.63])


class Sketch:
    def __init__(self, canvas: Canvas) -> None:
        rows, columns = canvas.size
        self._canvas = canvas
        self._image = Image.new("RGBA", (columns * OVERSAMPLING, rows * OVERSAMPLING))

    def polygon(self, corners: Sequence[Array], colour: Array) -> None:
        half = self._image.height / 2
        points = [((x + ASPECT) * half, (y + 1) * half) for x, y, _ in (projected(*at) for at in corners)]
        red, green, blue = (round(255 * channel) for channel in colour)
        ImageDraw.Draw(self._image).polygon(points, fill=(red, green, blue))

    def face(self, corners: Sequence[Array], colour: Array) -> bool:
        """Lights and draws a polygon if its corners run anticlockwise as seen, and says whether they do."""
        normal = np.cross(corners[1] - corners[0], corners[2] - corners[0])
        if normal @ (CAMERA - corners[0]) <= 0:
            return False
        colour = lit(colour, 0.4 * normal @ TOWARDS_SUN / np.linalg.norm(normal) - 0.2)
        self.polygon(corners, colour)
        return True

    def finish(self) -> None:
        """Lays the drawing over the canvas."""
        pixels = np.asarray(self._image.reduce(OVERSAMPLING)) / 255
        self._canvas.cover(pixels[..., :3], pixels[..., 3])
