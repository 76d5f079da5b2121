"""What stands behind a subject, and the light and fire around it. Scenery has no outline, so it recedes."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import rgb, smoothstep
from painting.noise import scattered, seeded
from painting.shapes import Shape, band, union
from textures.cards.brush import INK, SNOW, fade, flat, inked
from textures.cards.forms import blade, blob, burst, fluff, oval, points, slab


def sky(canvas: Canvas, colours: str) -> None:
    canvas.cover(fade(colours, (canvas.y + 100) / 200))


def glow(canvas: Canvas, x: float, y: float, reach: float, colour: str, strength: float = 0.8) -> None:
    canvas.cover(rgb(colour), strength * smoothstep(reach, 0, np.hypot(canvas.x - x, canvas.y - y)))


def rays(canvas: Canvas, x: float, y: float, colour: str, strength: float = 0.2) -> None:
    spokes = np.sin(12 * np.arctan2(canvas.y - y, canvas.x - x)) * np.hypot(canvas.x - x, canvas.y - y)
    canvas.cover(rgb(colour), strength * smoothstep(-10, 10, spokes))


def hill(canvas: Canvas, top: float, colours: str, swell: float = 6, phase: float = 0) -> None:
    flat(canvas, Shape(lambda x, y: top + swell * np.sin(x / 48 + phase) - y), colours)


def tabletop(canvas: Canvas, top: float, colours: str) -> None:
    flat(canvas, band(top, 110), colours)
    flat(canvas, band(top, top + 2), SNOW, 0.3)


def shadow(canvas: Canvas, x: float, y: float, across: float) -> None:
    flat(canvas, oval(x, y, across, 9), INK, 0.35, 4)


def firs(canvas: Canvas, tips: str, colour: str) -> None:
    fir = slab("0,0 16,30 8,30 24,60 13,60 32,95 32,180 -32,180 -32,95 -13,60 -24,60 -8,30 -16,30")
    flat(canvas, union(fir.moved(x, y) for x, y in points(tips)), colour)


def clouds(canvas: Canvas, places: str, colour: str = SNOW, opacity: float = 0.7) -> None:
    cloud = (oval(0, -6, 17) | oval(-20, 3, 13) | oval(20, 2, 14) | oval(0, 8, 42, 8)) & band(-40, 13)
    flat(canvas, union(cloud.moved(x, y) for x, y in points(places)), colour, opacity)


def bushes(canvas: Canvas, places: str, colours: str) -> None:
    flat(canvas, union(fluff(x, y, 32, 30, 10, 13) for x, y in points(places)), colours)


def grass(canvas: Canvas, places: str, colours: str, height: float = 22) -> None:
    tuft = blade(0, 0, height, 0, 0.12) | blade(2, 0, height * 0.8, 30, 0.13).paired()
    flat(canvas, union(tuft.moved(x, y) for x, y in points(places)), colours)


def specks(canvas: Canvas, count: int, colour: str, size: float = 1.5) -> None:
    random = seeded("specks", count, colour)
    for across, down in scattered(random, count):
        speck = oval(300 * across - 150, 200 * down - 100, size * random.uniform(0.6, 1.3))
        canvas.fill(speck, rgb(colour), random.uniform(0.4, 0.9))


def sparkles(canvas: Canvas, places: str, size: float = 9, colour: str = SNOW) -> None:
    for x, y in points(places):
        glow(canvas, x, y, size * 1.5, colour, 0.45)
        flat(canvas, burst(x, y, 4, size, size * 0.27), colour)


def fire(canvas: Canvas, x: float, y: float, height: float, lean: float = 0) -> None:
    """Stands on x, y."""
    tongues = blob("0,0 -26,-9 -35,-34 -30,-62! -19,-50 -13,-76 9,-100! 10,-76 20,-58! 30,-70! 36,-36 26,-9")
    heart = blob("0,-4 -14,-12 -15,-30 2,-58! 7,-40 16,-26 13,-11")

    def placed(shape: Shape) -> Shape:
        return shape.scaled(height / 100).turned(lean).moved(x, y)

    inked(canvas, placed(tongues), "#ff4a26 #ff7a1e")
    flat(canvas, placed(tongues.scaled(0.78).moved(0, -2)), "#ffa21e #ffd83c", blur=1.5)
    flat(canvas, placed(heart), "#fff08a #fffdf0", blur=1.5)
