"""Spells that burn."""

from painting.canvas import Canvas
from painting.shapes import box, taper, union
from textures.cards.brush import BRASS, SNOW, TIMBER, flat, inked, solid
from textures.cards.faces import bead, blush, grin
from textures.cards.forms import blob, burst, line, lines, oval, slab
from textures.cards.scenery import fire, firs, glow, hill, rays, sky, sparkles, specks


def flick_of_flame(canvas: Canvas) -> None:
    sky(canvas, "#4a1448 #a02848")
    rays(canvas, 30, 0, "#ff7a3c", 0.14)
    glow(canvas, 30, -5, 130, "#ff9a3c")
    flat(canvas, lines("-30,-4 -70,-30 -116,-30; -26,-34 -52,-56 -84,-62", 4, 1), "#ffd890", 0.8)
    fire(canvas, 34, 72, 160, 10)
    solid(canvas, line("-122,74 10,42", 9), "#ffe0a0 #dd9c52", depth=0.7)
    solid(canvas, oval(24, 39, 24, 17, -14), "#f04038 #b82040", gloss=0.7)
    inked(canvas, burst(124, 30, 4, 15, 5) | burst(116, -40, 4, 11, 4), "#ffe060")


def _starburst(canvas: Canvas, x: float, y: float, reach: float, colour: str) -> None:
    glow(canvas, x, y, reach * 1.5, colour, 0.5)
    for first, length, tint in [(0, reach, colour), (18, reach * 0.66, "#fff6c0")]:
        trail = taper((0, -length * 0.25), (0, -length), 0.5, reach * 0.085)
        flat(canvas, union(trail.turned(turn) for turn in range(first, 360, 36)).moved(x, y), tint)
    flat(canvas, oval(x, y, reach * 0.1), SNOW)


def firework(canvas: Canvas) -> None:
    sky(canvas, "#14144c #3c2484")
    _starburst(canvas, 92, 22, 54, "#ff5cb0")
    _starburst(canvas, -84, -42, 48, "#48e0ff")
    solid(canvas, line("-10,44 -64,104", 3), TIMBER, outline=2)
    fire(canvas, -28, 28, 84, -132)
    stripes = box(-7, -99, 7, 99).repeated(28).turned(-6)
    tube = box(-23, -36, 23, 56, 5).turned(48).moved(8, -4)
    solid(canvas, tube, "#ff5048 #e82c48", [(stripes, SNOW)], gloss=0.4, depth=0.8)
    solid(canvas, slab("-31,-36 0,-88 31,-36", 3).turned(48).moved(8, -4), BRASS, gloss=0.7)
    sparkles(canvas, "118,-62 -118,36 30,68 -8,-74", 9, "#fff6c0")


def falling_star(canvas: Canvas) -> None:
    sky(canvas, "#141450 #5438a8")
    specks(canvas, 45, SNOW)
    hill(canvas, 82, "#2c2068")
    firs(canvas, "-126,40 -92,58", "#2c2068")
    glow(canvas, 52, 18, 125, "#ffc860", 0.75)
    tail = blob("70,-30! -10,-72 -100,-92! -58,-62! -144,-68! -70,-26! -112,-14! -40,22 34,52!")
    inked(canvas, tail, "#ff5ca0 #ff8a3c")
    flat(canvas, blob("60,-14! -70,-70! -24,-34! -96,-46! -20,2! -50,2! 36,42!"), "#ffc45a #fff0a0")
    solid(canvas, burst(54, 18, 5, 64, 33, 16).grown(6), "#fffaa0 #ffd030", gloss=0.6, depth=0.6)
    for x, y in [(40, 10), (70, 18)]:
        bead(canvas, x, y, 7)
    blush(canvas, 29, 22, 7)
    blush(canvas, 75, 34, 7)
    grin(canvas, 51, 28, 8)
    sparkles(canvas, "116,-58 -46,54", 12)


CARDS = [flick_of_flame, firework, falling_star]
