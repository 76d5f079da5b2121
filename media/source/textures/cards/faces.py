"""Eyes, cheeks and mouths."""

from painting.canvas import Canvas
from painting.shapes import band
from textures.cards.brush import INK, SNOW, flat, inked
from textures.cards.forms import blob, line, oval


def bead(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A dark eye with no white."""
    flat(canvas, oval(x, y, size, size * 1.2), f"{INK} {INK} #6a3470")
    flat(canvas, oval(x - size * 0.3, y - size * 0.45, size * 0.38), SNOW)
    flat(canvas, oval(x + size * 0.35, y + size * 0.5, size * 0.17), SNOW, 0.8)


def eye(canvas: Canvas, x: float, y: float, size: float, look: float = 0, white: str = SNOW,
        lid: str | None = None, droop: float = 0.4, slant: float = 0) -> None:
    """It looks from -1, left, to 1. A lid of some colour covers the share `droop`, slanting clockwise."""
    ball = oval(x, y, size, size * 1.12)
    inked(canvas, ball, white, 1.8)
    bead(canvas, x + look * size * 0.34, y + size * (0.24 if lid else 0.05), size * 0.6)
    if lid:
        cover = band(-3 * size, size * 1.12 * (2 * droop - 1)).turned(slant).moved(x, y)
        flat(canvas, ball.grown(1) & cover.grown(2.4), INK)
        flat(canvas, ball & cover, lid)


def shut_eye(canvas: Canvas, x: float, y: float, size: float, is_glad: bool = True) -> None:
    arch = "-1,0.3 -0.5,-0.3 0.5,-0.3 1,0.3" if is_glad else "-1,-0.2 -0.5,0.3 0.5,0.3 1,-0.2"
    flat(canvas, line(arch, 1.8 / size).scaled(size).moved(x, y), INK)


def blush(canvas: Canvas, x: float, y: float, size: float) -> None:
    flat(canvas, oval(x, y, size, size * 0.7), "#ff6a88", 0.6, size * 0.4)


def crease(canvas: Canvas, path: str, radius: float = 1.6) -> None:
    flat(canvas, line(path, radius), INK)


def grin(canvas: Canvas, x: float, y: float, size: float) -> None:
    mouth = blob("-1,-0.3! 0,-0.15 1,-0.3! 0.6,0.6 0,0.85 -0.6,0.6").scaled(size).moved(x, y)
    inked(canvas, mouth, "#7a1f48", 1.5)
    flat(canvas, mouth & oval(x, y + size * 0.85, size * 0.65, size * 0.55), "#ff7d92")
