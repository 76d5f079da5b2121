"""The coloured icons, painted within -1..1."""

from typing import Callable

import numpy as np

from modelling import paint
from modelling.model import Model, Part
from models import belongings, blocks, boards, boxes, cargo
from painting.canvas import Canvas
from painting.colour import rgb
from painting.shapes import Shape, box, circle, ellipse, flame, polar, polygon, square, star, stroke, union
from textures.figure import outlined_figure, smooth_figure
from textures.sticker import CREAM, GOLD, OUTLINE, PLUM, glossy, sticker

DEEP_GOLD = [rgb("#e8921a"), rgb("#f7ad25")]
PINK = [rgb("#ffb0dc"), rgb("#ff6fb5"), rgb("#e23c92")]
BLUE = [rgb("#84dcff"), rgb("#3fa9f0"), rgb("#2a76d6")]
GREEN = [rgb("#9bec6a"), rgb("#4fc74e"), rgb("#259a4a")]
RED = [rgb("#ff7a68"), rgb("#d9364c")]
STEEL = [rgb("#eef2fa"), rgb("#8d97b8")]
# The default tint in objects/crate.xml.
CRATE_TINT = paint.rgb(0xA066FF)
ITEM_TINTS = {belongings.key: paint.rgb(0xFFC526), belongings.card: paint.rgb(0x3C92F5),
              belongings.gem: paint.rgb(0x35D98A), belongings.coin: paint.rgb(0xF5453A),
              belongings.note: paint.rgb(0xE2503C), belongings.pouch: paint.rgb(0xC07A3A)}
ITEM_SPAN = 1.78


def plump_star() -> Shape:
    return star(5, 0.76, 0.39).grown(0.14).moved(0, 0.06)


def coin(canvas: Canvas) -> None:
    sticker(canvas, circle(0.85), GOLD)
    canvas.emboss(circle(0.63), DEEP_GOLD[1], 0.09, -0.3)
    canvas.pad(flame().scaled(0.45).moved(0, -0.02), CREAM[1], 0.06)
    canvas.fill(flame().scaled(0.2).moved(0, 0.16), DEEP_GOLD[0])


def bonus(canvas: Canvas) -> None:
    sticker(canvas, plump_star(), PINK)
    canvas.fill(plump_star().scaled(0.48).moved(0, 0.03), CREAM[0], 0.4)


def clock(canvas: Canvas) -> None:
    sticker(canvas, box(-0.22, -0.9, 0.22, -0.68, 0.09) | box(-0.09, -0.8, 0.09, -0.5), GOLD)
    dial = canvas.around(0, 0.14, 2)
    sticker(dial, circle(0.74), BLUE)
    dial.emboss(circle(0.55), CREAM[1], 0.08, -0.2)
    dial.fill(union(circle(0.045).moved(*polar(0.43, 90 * hour)) for hour in range(4)), BLUE[2])
    dial.fill(stroke([(0, -0.3), (0, 0), (0.22, 0.14)], 0.062), PLUM)
    dial.fill(circle(0.09), RED[1])


def crate(canvas: Canvas) -> None:
    """Drawn from the model, made squat so that the lid's emblem fills the icon."""
    body = cargo.crate()[0].shape.tinted(CRATE_TINT).moved(z=-boxes.HEIGHT / 2).scaled(z=0.6)
    canvas.fill(square(0.93, 0.14), smooth_figure(canvas, body.turned(x=58).scaled(2, 2, 1.85)))


def item(make: Callable[[], Model], tint: paint.Colour, canvas: Canvas) -> None:
    """Drawn from the model, as large as fits."""
    body = make()[0].shape.tinted(tint).turned(x=8)
    points = np.array(body.positions)
    low, high = points.min(axis=0), points.max(axis=0)
    fitted = body.moved(*-(low + high) / 2).resized(ITEM_SPAN / (high - low)[[0, 2]].max())
    canvas.cover(*outlined_figure(canvas, fitted, OUTLINE))


def gem(kind: int, canvas: Canvas) -> None:
    item(lambda: [Part("gem", boards.gem(kind).turned(x=74))], paint.WHITE, canvas)


def stone(canvas: Canvas) -> None:
    item(lambda: [Part("stone", boards.stone().turned(x=74))], paint.WHITE, canvas)


def block(canvas: Canvas) -> None:
    item(lambda: [Part("block", blocks.block().turned(x=74))], paint.rgb(0x3CC8F5), canvas)


def swap(canvas: Canvas) -> None:
    arrow = stroke([(-0.6, 0), (0.3, 0)], 0.14) | polygon([(0.24, -0.3), (0.72, 0), (0.24, 0.3)]).grown(0.08)
    sticker(canvas, arrow.moved(0, -0.42), GREEN)
    sticker(canvas, arrow.turned(180).moved(0, 0.42), BLUE)


def steps(canvas: Canvas) -> None:
    foot = ellipse(0.27, 0.37).moved(0, -0.2) | box(-0.2, 0.3, 0.2, 0.62, 0.15)
    sticker(canvas, foot.turned(-12).moved(-0.42, 0.24) | foot.turned(12).moved(0.44, -0.28), CREAM)


def score(canvas: Canvas) -> None:
    sticker(canvas, circle(0.24).outline(0.06).moved(0.57, -0.36).paired(), DEEP_GOLD)
    bowl = ellipse(0.54, 0.86).moved(0, -0.62) & box(-1, -0.75, 1, 1)
    stem = polygon([(-0.08, 0.1), (0.08, 0.1), (0.18, 0.6), (-0.18, 0.6)])
    sticker(canvas, bowl | stem | box(-0.6, -0.82, 0.6, -0.64, 0.08), GOLD)
    sticker(canvas, box(-0.44, 0.6, 0.44, 0.85, 0.08), RED)
    canvas.pad(plump_star().scaled(0.3).moved(0, -0.3), CREAM[0], 0.04)


def check(canvas: Canvas) -> None:
    sticker(canvas, circle(0.85), GREEN)
    canvas.pad(stroke([(-0.4, 0.03), (-0.12, 0.32), (0.41, -0.28)], 0.135), CREAM[0], 0.06)


def perfect(canvas: Canvas) -> None:
    scallops = union(circle(0.2).moved(*polar(0.68, 30 * index)) for index in range(12))
    sticker(canvas, scallops | circle(0.72), GOLD)
    canvas.emboss(circle(0.63), RED[1], 0.08, -0.3)
    glossy(canvas, plump_star().scaled(0.62).moved(0, -0.03), [CREAM[0], GOLD[0], GOLD[1]])


def par(canvas: Canvas) -> None:
    """A pennant."""
    sticker(canvas, polygon([(-0.42, -0.72), (0.76, -0.26), (-0.42, 0.2)]).grown(0.1), BLUE)
    sticker(canvas, stroke([(-0.52, -0.76), (-0.52, 0.76)], 0.11), GOLD)
    canvas.pad(plump_star().scaled(0.26).moved(-0.04, -0.28), CREAM[0], 0.04)


def lock(canvas: Canvas) -> None:
    sticker(canvas, box(-0.38, -0.76, 0.38, 0.4, 0.38).outline(0.11), STEEL)
    sticker(canvas, box(-0.68, -0.14, 0.68, 0.85, 0.2), GOLD)
    canvas.fill(circle(0.15).moved(0, 0.26) | stroke([(0, 0.3), (0, 0.55)], 0.06, 0.085), PLUM)


ICONS = [coin, bonus, clock, crate, steps, score, check, perfect, par, lock, stone, block, swap]
