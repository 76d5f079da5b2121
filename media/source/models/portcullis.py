"""The gate that triggers work: a portcullis between stone posts, unlike the railings of the other gates."""

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, rectangle
from modelling.paint import GLOSSY, WHITE, gradient, shade
from modelling.shape import FLAT, Shape, join, mesh
from modelling.solids import at_height, extrude, loft, sheet
from models.details import relief
from models.locks import lock_plate
from models.palette import CREAM, INK, PAINTWORK, STEEL, STEEL_DARK, STONE, TINT_SHADE

# An open gate shows only its boss, so that it is mostly bare steel and plainly floor.
HEIGHT = 0.72
BOSS_HEIGHT = 0.045
BED_HEIGHT = 0.014
POST_X = 0.42
LINTEL_Y = 0.16
# The grille leans back from its foot, to show more of itself to the camera.
FOOT = (0, -0.42, 0.03)
LEAN = 50
GRILLE_LENGTH = 0.8


def gate() -> Model:
    """It never turns, so its posts sink too, and leave the way clear from every side."""
    lock_pivot = (0, -0.29, 0.29)
    lock = lock_plate().scaled(0.3, 0.34, 0.4).turned(x=LEAN).moved(*lock_pivot)
    # The dark between the bars keeps them clear on any floor.
    gloom = sheet(rectangle(2 * POST_X, 0.84), BED_HEIGHT + 0.012).painted(INK)
    bars = _grille().turned(x=LEAN).moved(*FOOT) + _post().moved(x=POST_X).mirrored() + _lintel() + gloom
    return [Part("frame", _bed()), Part("bars", bars), Part("lock", lock, lock_pivot, "bars"),
            Part("symbol", pivot=(0, LINTEL_Y, HEIGHT), parent="bars")]


def _bed() -> Shape:
    bed = relief(rectangle(0.99, 0.99), BED_HEIGHT, 0.01).painted(STEEL_DARK, GLOSSY)
    seam = sheet(rectangle(0.88, 0.88, chamfer=0.1), BED_HEIGHT + 0.003).painted(TINT_SHADE, PAINTWORK)
    return bed + seam + sheet(rectangle(0.76, 0.76, chamfer=0.07), BED_HEIGHT + 0.006).painted(STEEL, GLOSSY)


def _post() -> Shape:
    """A buttress as deep as its cell, which bars the way from the side."""
    top = HEIGHT - BOSS_HEIGHT
    crown = [(x, y + 0.1) for x, y in rectangle(0.15, 0.36)]
    rings = [at_height(rectangle(0.15, 0.94), 0), at_height(crown, top)]
    return loft(rings, FLAT, top=True).painted(gradient(STONE, CREAM, 0, top))


def _lintel() -> Shape:
    top = HEIGHT - BOSS_HEIGHT
    beam = extrude(rectangle(0.72, 0.18), 0.1).moved(z=top - 0.11).painted(WHITE, PAINTWORK)
    boss = relief(circle(0.21, 10), BOSS_HEIGHT, 0.015).moved(z=top).painted(shade(WHITE, 0.45), PAINTWORK)
    return (beam + boss).moved(y=LINTEL_Y)


def _grille() -> Shape:
    """Lies face up, with its spikes on the X axis."""
    bar = _ridge([(0, 0), (0.055, 0.13), (0.055, GRILLE_LENGTH), (0, GRILLE_LENGTH)])
    bars = join(bar.moved(x=x) for x in (-0.22, 0, 0.22))
    rail = _ridge([(0, -POST_X), (0.045, -POST_X), (0.045, POST_X), (0, POST_X)]).turned(z=90)
    rails = rail.moved(0, 0.24, -0.01) + rail.moved(0, 0.5, -0.01)
    return bars.painted(WHITE, PAINTWORK) + rails.painted(TINT_SHADE, PAINTWORK)


def _ridge(east_half: Outline) -> Shape:
    """A bar with a crest along the Y axis."""
    return mesh([[(x, y, 0.035 - 0.6 * x) for x, y in east_half]], FLAT).mirrored()
