"""Paints shapes as plump toy parts inside plum outlines. Colours are '#rrggbb', several for a fade."""

from typing import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from painting.canvas import Canvas
from painting.colour import WHITE, Array, mix, ramp, rgb, smoothstep
from painting.shapes import Shape
from textures.sticker import PLUM

Marks = Sequence[tuple[Shape, str]]

INK = "#3b1a45"
SNOW = "#ffffff"
BRASS = "#ffe873 #ffc42e #f0a01e"
STEEL = "#eef5ff #a9bcd8"
TIMBER = "#dd9c52 #b06c34"
LEAF = "#9be04e #3fae4c"

OUTLINE = 2.6
TOWARDS_LIGHT = np.array([-0.44, -0.62, 0.65])
TOWARDS_GLINT = np.array([-0.42, -0.6, 0.68])
TOWARDS_BOUNCE = np.array([0.72, 0.68, -0.14])
SHADOW = np.array([0.66, 0.53, 0.72])
SUNLIGHT = rgb("#fffbe0")


def fade(colours: str, field: Array) -> Array:
    return ramp(field, [rgb(code) for code in colours.split()])


def _downward(canvas: Canvas, inside: Array, colours: str) -> Array:
    """The colours spread from the top of a region to its bottom."""
    heights = canvas.y[inside]
    return fade(colours, (canvas.y - heights.min()) / (np.ptp(heights) + canvas.pixel))


def _inflated(inside: Array) -> Array:
    """The normals of a skin blown up over a region: a disc becomes a ball. Poisson's equation gives it."""
    rows, columns = inside.shape
    # Repeating the border's own value lets a part run off the picture without curving away.
    down, across = (sparse.diags([-1, [1, *[2] * (count - 2), 1], -1], [-1, 0, 1], (count, count))
                    for count in (rows, columns))
    chosen = np.flatnonzero(inside)
    tension = sparse.kronsum(across, down, "csr")[chosen][:, chosen]
    swell = np.zeros(inside.shape)
    swell[inside] = spsolve(tension.astype(float), np.ones(len(chosen)))
    slope_down, slope_across = np.gradient(swell)
    return np.dstack([-slope_across, -slope_down, np.sqrt(swell) + 1e-6])


def _shaded(colour: Array, normals: Array, gloss: float) -> Array:
    normals = normals / np.linalg.norm(normals, axis=-1, keepdims=True)
    light = normals @ TOWARDS_LIGHT
    bounce = smoothstep(0.45, 0.95, normals @ TOWARDS_BOUNCE)
    colour = mix(colour, colour * SHADOW, smoothstep(0.68, -0.2, light) * (1 - 0.55 * bounce))
    colour = mix(colour, SUNLIGHT, 0.2 * smoothstep(0.7, 1, light))
    return mix(colour, WHITE, gloss * smoothstep(0.968, 0.988, normals @ TOWARDS_GLINT))


def solid(canvas: Canvas, shape: Shape, colours: str, marks: Marks = (), gloss: float = 0,
          depth: float = 1, outline: float = OUTLINE) -> None:
    """Marks are painted on the part and shaded with it. A depth near 0 makes it flat."""
    distance = canvas.distance(shape)
    edge = canvas.pixel * 0.75
    colour = _downward(canvas, distance < edge, colours)
    for mark, mark_colour in marks:
        colour = mix(colour, rgb(mark_colour), canvas.mask(mark))
    normals = _inflated(distance < 2 * edge) * (depth, depth, 1)
    canvas.cover(PLUM, 0.22 * smoothstep(outline + 3, outline - 3, canvas.distance(shape.moved(1, 3))))
    canvas.cover(PLUM, smoothstep(edge, -edge, distance - outline))
    canvas.cover(_shaded(colour, normals, gloss), smoothstep(edge, -edge, distance))


def trinket(canvas: Canvas, shape: Shape, colours: str, marks: Marks = ()) -> None:
    """A small shiny part, which a full outline would swamp."""
    solid(canvas, shape, colours, marks, gloss=0.7, depth=0.8, outline=1.8)


def flat(canvas: Canvas, shape: Shape, colours: str, opacity: float = 1, blur: float = 0) -> None:
    mask = canvas.mask(shape, blur)
    canvas.cover(_downward(canvas, mask > 0, colours), mask * opacity)


def inked(canvas: Canvas, shape: Shape, colours: str, outline: float = 2) -> None:
    """Outlined but unshaded, for what gives its own light."""
    flat(canvas, shape.grown(outline), INK)
    flat(canvas, shape, colours)
