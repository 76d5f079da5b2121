"""The editor's tokens for things that show words or play sounds."""

from modelling.model import Model
from modelling.outlines import rectangle
from modelling.paint import WHITE
from modelling.shape import join
from modelling.solids import sheet
from models.emblems import AZURE, LIME, ORANGE, TEAL, clock_face, enamelled, printed, strokes, wave
from models.palette import CREAM, DANGER, GOLD, INK, STEEL_DARK, STEEL_LIGHT
from models.symbols import CROSS
from models.tokens import token

SPEAKER = [(-0.33, -0.11), (-0.19, -0.11), (0, -0.28), (0, 0.28), (-0.19, 0.11), (-0.33, 0.11)]
BUBBLE = [(-0.26, -0.13), (-0.18, -0.13), (-0.22, -0.3), (0, -0.13), (0.26, -0.13), (0.34, -0.05),
          (0.34, 0.21), (0.26, 0.29), (-0.26, 0.29), (-0.34, 0.21), (-0.34, -0.05)]


def display() -> Model:
    words = strokes([[(-0.22, 0.15), (0.22, 0.15)], [(-0.22, 0.02), (0.1, 0.02)]], 0.065)
    return token(enamelled(BUBBLE, CREAM) + printed(words, INK))


def panel() -> Model:
    window = enamelled(rectangle(0.66, 0.56, chamfer=0.04), AZURE)
    window += printed(sheet(rectangle(0.57, 0.37)).moved(y=-0.05), CREAM)
    window += printed(strokes([[(-0.26, 0.2), (0.02, 0.2)]], 0.045), WHITE)
    window += printed(strokes([[(-0.22, 0.05), (0.22, 0.05)]], 0.055), STEEL_DARK, coat=2)
    button = sheet(rectangle(0.2, 0.13, chamfer=0.03))
    for x, colour in [(-0.125, LIME), (0.125, DANGER)]:
        window += printed(button.moved(x, -0.12), colour, coat=2)
    return token(window)


def source() -> Model:
    waves = join(wave(radius, 45, 4) for radius in (0.16, 0.31))
    return token(enamelled(SPEAKER, GOLD) + waves)


def source3d() -> Model:
    """Its waves go out on every side."""
    waves = wave(0.33, 30, 3).around(4)
    return token(enamelled(SPEAKER, TEAL).moved(x=0.14).resized(0.72) + waves.turned(z=45))


def timed_source() -> Model:
    return token(enamelled(SPEAKER, GOLD) + clock_face(ORANGE).resized(0.75).moved(0.17, -0.04, 0.06))


def xsource() -> Model:
    cross = enamelled(CROSS, DANGER).scaled(1.6, 1.6).turned(z=45)
    return token(enamelled(SPEAKER, STEEL_LIGHT) + cross.moved(0.17, 0, 0.05))


TOKENS = {make.__name__: make for make in (display, panel, source, source3d, timed_source, xsource)}
