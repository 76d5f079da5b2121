"""The picture printed on the tinker's tin."""

from painting.canvas import Canvas
from painting.colour import WHITE, ramp, rgb
from painting.shapes import arc, band, circle, ellipse, polar, star, taper, union
from sample_mod.atlas import Panel
from textures.sticker import PLUM

FACE = Panel(0, 0, 160, 160, (-1.08, -1.08, 1.08, 1.08))
EYE = Panel(160, 0, 96, 96, (-1.15, -1.15, 1.15, 1.15))
BOOT = Panel(160, 96, 96, 64, (-1.15, -1.15, 1.15, 1.15))
# Runs all round the body, with the chest at x = 0.
JACKET = Panel(0, 160, 256, 96, (-1.54, -0.56, 1.54, 0.56))
JACKET_HALF_GIRTH = 1.5

# On the face, whose radius is 1.
EYE_PLACE = (0.39, -0.13)
EYE_RADIUS = 0.33

GREEN = rgb("#07a070")
MINT = rgb("#35dda0")
CREAM = rgb("#fff4d6")
ORANGE = rgb("#ff6a1a")
YELLOW = rgb("#ffc526")


def _face(canvas: Canvas) -> None:
    """It has run down. The open eyes and the smile are parts of their own, which cover these."""
    canvas.cover(ramp((canvas.y + 1) / 2, [rgb("#fffbee"), CREAM, rgb("#ffe2b0")]))
    canvas.fill(ellipse(0.2, 0.16).moved(0.62, 0.36).paired(), rgb("#ff8f86"))
    canvas.fill(arc(0.22, 115, 245, 0.05).moved(*EYE_PLACE).paired(), PLUM)
    canvas.fill(arc(0.17, -50, 50, 0.04).moved(0, 0.6), PLUM)


def _eye(canvas: Canvas) -> None:
    canvas.cover(PLUM)
    canvas.fill(circle(0.85), WHITE)
    canvas.fill(ellipse(0.58, 0.64).moved(0, 0.03), rgb("#241a33"))
    canvas.fill(circle(0.22).moved(-0.2, -0.25) | circle(0.1).moved(0.24, 0.3), WHITE)


def _boot(canvas: Canvas) -> None:
    canvas.cover(ORANGE)
    canvas.fill(band(0.16, 0.4), CREAM)


def _jacket(canvas: Canvas) -> None:
    canvas.cover(ramp(canvas.y + 0.5, [MINT, GREEN]))
    canvas.fill(band(0.24, 0.44), CREAM)
    canvas.fill(band(0.28, 0.4), ORANGE)
    canvas.fill(circle(0.035).moved(0, 0.34).repeated(0.25), YELLOW)
    canvas.fill(star(5, 0.17, 0.08).moved(1.12, -0.02).paired(), YELLOW)
    _gauge(canvas.around(0, 0.02, 0.4))


def _gauge(canvas: Canvas) -> None:
    canvas.fill(circle(0.29), PLUM)
    canvas.fill(circle(0.255), YELLOW)
    canvas.fill(circle(0.19), WHITE)
    canvas.fill(union(circle(0.022).moved(*polar(0.145, angle)) for angle in range(-120, 121, 60)), PLUM)
    canvas.fill(taper((0, 0), polar(0.16, 35), 0.045, 0.015), ORANGE)


PAINTERS = {FACE: _face, EYE: _eye, BOOT: _boot, JACKET: _jacket}
