"""The look that the coloured icons share: glossy paint inside a plum outline."""

from typing import Sequence

from painting.canvas import Canvas
from painting.colour import WHITE, Array, ramp, rgb, smoothstep
from painting.shapes import Shape

Tones = Sequence[Array]  # from the top to the bottom

PLUM = rgb("#3b1a45")
GOLD = [rgb("#ffe873"), rgb("#ffc42e"), rgb("#f0911a")]
CREAM = [rgb("#ffffff"), rgb("#fff3d6"), rgb("#f0d5ac")]
OUTLINE = 0.075


def glossy(canvas: Canvas, shape: Shape, tones: Tones) -> None:
    canvas.emboss(shape, ramp((canvas.y + 0.85) / 1.7, tones), 0.14, 0.17)
    gleam = smoothstep(0.55, 1, canvas.bevel(shape, 0.16))
    canvas.fill(shape.grown(-0.06).outline(0.025), WHITE, 0.65 * gleam)


def sticker(canvas: Canvas, shape: Shape, tones: Tones) -> None:
    canvas.fill(shape.grown(OUTLINE), PLUM)
    glossy(canvas, shape, tones)
