"""A low shrub in flower."""

from modelling.model import Model, Part
from modelling.outlines import circle, rosette
from modelling.paint import Colour, mix, rgb
from modelling.shape import Shape, join
from modelling.solids import sheet
from models.scenery.colours import SAGE, SAGE_SHADE, SANDSTONE_SHADE
from models.scenery.forms import clump, mottled, placed

PETALS = (rgb(0xD2A9B6), rgb(0xDAD6C4))
# Bearing, distance, height and slope, which lay each blossom on the leaves.
BLOSSOMS = [(120, 0.13, 0.44, 15), (265, 0.15, 0.43, 25), (15, 0.25, 0.37, 30), (195, 0.3, 0.34, 35),
            (310, 0.33, 0.3, 40)]


def flowers() -> Model:
    leaves = clump(0.33, 0.42, SAGE_SHADE, mix(SAGE_SHADE, SAGE, 0.7), sides=7)
    leaves += placed(clump(0.21, 0.3, SAGE_SHADE, SAGE, sides=5), 0.26, 80).around(3)
    blossoms = join(placed(_blossom(PETALS[index % 2]).turned(y=slope, z=angle), distance, angle, height)
                    for index, (angle, distance, height, slope) in enumerate(BLOSSOMS))
    return [Part("body", mottled(leaves, 0.2) + blossoms)]


def _blossom(colour: Colour) -> Shape:
    return (sheet(rosette([0.095, 0.06], 5)).painted(colour) +
            sheet(circle(0.03, 4), 0.004).painted(SANDSTONE_SHADE))
