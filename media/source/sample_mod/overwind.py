"""The picture for the Overwind card."""

import numpy as np

from painting.canvas import Canvas
from painting.shapes import Shape, arc, box, circle, polar, stroke, taper, union
from textures.cards.brush import BRASS, INK, STEEL, flat, inked, solid, trinket
from textures.cards.catalogue import CARD_SIZE, picture
from textures.cards.forms import burst, lines, oval
from textures.cards.scenery import glow, rays, sky, sparkles

CENTRE = (8, 4)
TURNS = 3.15


def overwind() -> Canvas:
    return picture(_paint, CARD_SIZE)


def _paint(canvas: Canvas) -> None:
    sky(canvas, "#1c1858 #58208c")
    rays(canvas, *CENTRE, "#ff7a5c", 0.2)
    glow(canvas, *CENTRE, 160, "#ff6a3c", 0.95)
    _key(canvas)
    _barrel(canvas)
    _spring(canvas)
    _debris(canvas)


def _cog(radius: float, teeth: int, depth: float) -> Shape:
    tooth = box(-0.6 * depth, -radius - depth, 0.6 * depth, 0, 0.25 * depth)
    return circle(radius) | union(tooth.turned(360 * index / teeth) for index in range(teeth))


def _key(canvas: Canvas) -> None:
    bows = (circle(22) - circle(9)).moved(20, -108).paired()
    key = (bows | box(-7, -112, 7, 0)).turned(-104).moved(*CENTRE)
    solid(canvas, key, STEEL, gloss=0.7)
    flat(canvas, lines("-136,4 -140,30 -130,58; -116,-22 -100,-28 -86,-24", 2.2, 1), "#ffe9c0", 0.85)


def _barrel(canvas: Canvas) -> None:
    """It has split where the spring breaks out."""
    breach = burst(62, -50, 6, 44, 26, 12)
    solid(canvas, (_cog(74, 16, 10) - breach).moved(*CENTRE), BRASS, gloss=0.6, depth=0.5)
    inked(canvas, circle(62).moved(*CENTRE), "#8c1430")
    glow(canvas, *CENTRE, 84, "#ff6a20", 1)
    cracks = lines("-36,50 -44,54 -42,62 -50,68; 58,42 64,50 72,48; -34,-44 -42,-48 -42,-58", 1.8, 1)
    flat(canvas, cracks, INK)
    glow(canvas, 72, -46, 62, "#fff0a0", 0.8)
    inked(canvas, burst(72, -46, 9, 42, 19, 8), "#fffbd0 #ffc42e")


def _spring(canvas: Canvas) -> None:
    """Hottest at its heart, with its outer end torn loose."""
    coil = []
    for share in np.linspace(0, 1, 130):
        loose = max(share - 0.91, 0) / 0.09
        coil.append(polar(6 + 51 * share + 62 * loose ** 2, 66 - 360 * TURNS * (1 - share)))
    spring = stroke(coil, 4, 5.4).moved(*CENTRE)
    solid(canvas, spring, "#ffb02e #ff8a1e", depth=0.4, outline=1.8)
    flat(canvas, spring.grown(-2.6), "#fff6b0", blur=1.2)
    glow(canvas, *CENTRE, 46, "#ffe860", 0.6)
    trinket(canvas, oval(*CENTRE, 9), "#ffffff #fff0a0")


def _debris(canvas: Canvas) -> None:
    strain = union(arc(94, start, start + 22, 1.8) for start in (112, 204, 304))
    streaks = union(taper(polar(94, angle), polar(116, angle), 0.6, 2.6) for angle in (84, 100))
    flat(canvas, (strain | streaks).moved(*CENTRE), "#ffe9c0", 0.85)
    trinket(canvas, (_cog(11, 7, 5) - circle(4)).moved(124, 56), BRASS)
    trinket(canvas, (_cog(8, 6, 4.5) - circle(3)).turned(20).moved(116, -78), STEEL)
    sparkles(canvas, "-108,-64 -70,-80 98,82", 10, "#fff6c0")
