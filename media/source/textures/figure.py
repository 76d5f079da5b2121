"""Draws a model on a canvas, by plain arithmetic that gives the same bytes on every run."""

import numpy as np
from scipy import ndimage

from modelling.shape import Corner, Shape
from painting.canvas import CENTRED, Canvas
from painting.colour import Array, mix, per_channel, smoothstep
from textures.sticker import PLUM

TOWARDS_KEY = np.array([-0.36, -0.84, 0.41])
TOWARDS_GLINT = np.array([-0.23, -0.92, 0.32])
KEY_LIGHT = np.array([0.62, 0.66, 0.56])
FILL_LIGHT = np.array([0.58, 0.56, 0.6])
GAMMA = 2.2
OVERSAMPLING = 4


def smooth_figure(canvas: Canvas, shape: Shape) -> Array:
    """The colour, at each pixel of a centred canvas, of a smooth drawing on plum."""
    return _shrunk(_oversampled(canvas, shape).colour)


def outlined_figure(canvas: Canvas, shape: Shape, outline: float) -> tuple[Array, Array]:
    """The same, and an opacity that keeps only an outline of the plum."""
    fine = _oversampled(canvas, shape)
    gap = ndimage.distance_transform_edt(fine.alpha == 0) * fine.pixel
    return _shrunk(fine.colour), _shrunk(smoothstep(outline + fine.pixel, outline - fine.pixel, gap))


def _oversampled(canvas: Canvas, shape: Shape) -> Canvas:
    """Seen from the south without perspective: the shape's X and Z are the canvas's x and -y."""
    rows, columns = canvas.size
    fine = Canvas.blank(columns * OVERSAMPLING, rows * OVERSAMPLING, CENTRED)
    fine.colour[...] = PLUM
    nearest = np.full(fine.size, np.inf)
    for face in shape.faces:
        for triangle in face.triangles():
            _draw_triangle(fine, nearest, [face.corners[index] for index in triangle], face.material.glow)
    return fine


def _shrunk(field: Array) -> Array:
    side = len(field) // OVERSAMPLING
    return field.reshape(side, OVERSAMPLING, side, OVERSAMPLING, *field.shape[2:]).mean(axis=(1, 3))


def _draw_triangle(canvas: Canvas, nearest: Array, corners: list[Corner], glow: float) -> None:
    x, depth, z = np.array([corner.position for corner in corners]).T
    placing = np.array([x, -z, np.ones(3)])
    if np.linalg.det(placing) > -1e-9:
        return  # It faces away.
    rows = slice(*np.searchsorted(canvas.y[:, 0], (-z.max(), -z.min())))
    columns = slice(*np.searchsorted(canvas.x[0], (x.min(), x.max())))
    window = rows, columns
    places = np.dstack([canvas.x[window], canvas.y[window], np.ones_like(canvas.x[window])])
    weights = places @ np.linalg.inv(placing).T
    is_seen = (weights.min(axis=-1) >= 0) & (weights @ depth < nearest[window])

    weights = weights[is_seen]
    colours = weights @ np.array([corner.colour for corner in corners])
    normals = weights @ np.array([corner.normal for corner in corners])
    nearest[window][is_seen] = weights @ depth
    canvas.colour[window][is_seen] = mix(_lit(colours, normals), colours, glow).clip(0, 1) ** (1 / GAMMA)
    canvas.alpha[window][is_seen] = 1


def _lit(colours: Array, normals: Array) -> Array:
    normals = normals / np.linalg.norm(normals, axis=-1, keepdims=True)
    key = per_channel(np.maximum(normals @ TOWARDS_KEY, 0))
    glint = per_channel(np.maximum(normals @ TOWARDS_GLINT, 0) ** 40)
    return colours * (FILL_LIGHT + KEY_LIGHT * key + 0.25 * glint)
