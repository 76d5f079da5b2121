"""A pad for the colour's symbol, on pieces whose own top a hero or a door would hide."""

from modelling.model import Part
from modelling.outlines import circle, rectangle
from modelling.paint import WHITE
from modelling.solids import sheet
from models.details import relief
from models.palette import PAINTWORK, TINT_DEEP

EAST, WEST = 1, -1
REACH = 0.32
HEIGHT = 0.03


def badge(side: int) -> list[Part]:
    """It lies in a southern corner, and a cable joins it to whatever stands in the corner to its north."""
    x, y = side * REACH, -REACH
    cable = sheet(rectangle(0.06, 2 * REACH), 0.008).moved(x=x).painted(TINT_DEEP, PAINTWORK)
    pad = relief(circle(0.18, 10), HEIGHT, 0.015).moved(x, y).painted(WHITE, PAINTWORK)
    return [Part("badge", cable + pad), Part("symbol", pivot=(x, y, HEIGHT))]
