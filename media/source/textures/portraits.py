"""Portraits of the heroes, drawn from their models so that they stay a likeness."""

from dataclasses import dataclass
from typing import Callable

from modelling.model import Model
from modelling.occlusion import occlude
from modelling.shape import Shape as Figure, join
from models import heroes
from painting.canvas import Canvas
from painting.colour import rgb
from painting.shapes import Shape, box, circle, square
from textures.figure import outlined_figure
from textures.sticker import Tones, sticker

FIGURE_OUTLINE = 0.05
CAMERA_TILT, CAMERA_TURN = 32, 6
DUSK = [rgb("#4a36a0"), rgb("#8a44a8"), rgb("#e0688a")]


@dataclass(frozen=True)
class Sitter:
    model: Callable[[], Model]
    background: Tones
    # The top of the hero's hat is put at the top of the picture, and this sets how much fits below.
    zoom: float


SITTERS = {
    "pip": Sitter(heroes.pip, [rgb("#fff3c4"), rgb("#ffc978")], 2.05),
    "moss": Sitter(heroes.moss, [rgb("#f0fcd0"), rgb("#a5dd8a")], 2.3),
    "juno": Sitter(heroes.juno, [rgb("#f8e8ff"), rgb("#d3aef5")], 2.25),
    "bram": Sitter(heroes.bram, [rgb("#e2f6ff"), rgb("#96cdf7")], 2.15),
}


def posed(model: Model, tilt: float, zoom: float, top: float) -> Figure:
    """Turned towards the viewer, with its highest point at the height `top`."""
    figure = occlude(join(part.shape for part in model), reach=0.15, strength=0.25)
    figure = figure.turned(z=CAMERA_TURN).turned(x=tilt).resized(zoom)
    highest = max(position.z for position in figure.positions)
    return figure.moved(z=top - highest)


def _paint_bust(canvas: Canvas, sitter: Sitter, frame: Shape) -> None:
    """The head may break out of the frame; the body is cut off by it."""
    figure = posed(sitter.model(), CAMERA_TILT, sitter.zoom, top=0.92)
    colour, opacity = outlined_figure(canvas, figure, FIGURE_OUTLINE)
    canvas.fill(frame | box(-0.6, -2, 0.6, 0), colour, opacity)


def portrait(sitter: Sitter, canvas: Canvas) -> None:
    frame = circle(0.85).moved(0, 0.05)
    sticker(canvas, frame, sitter.background)
    _paint_bust(canvas, sitter, frame)


def app_icon(canvas: Canvas) -> None:
    frame = square(0.9, 0.36)
    sticker(canvas, frame, DUSK)
    _paint_bust(canvas, SITTERS["pip"], frame)
