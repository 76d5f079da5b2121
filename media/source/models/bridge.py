"""A plank bridge, which loses its straps and then half its planks as it wears out."""

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, rectangle
from modelling.paint import GLOSSY, Colour, gradient, rgb, shade
from modelling.shape import Shape, join
from modelling.solids import extrude, sheet
from models.palette import IRON, STEEL_DARK, STEEL_LIGHT, WOOD_GRAIN

DRIFTWOOD = rgb(0xC4A882)
FRESH_WOOD = rgb(0xF8C470)

THICKNESS = 0.05
BEAM_X = 0.33
OLD_ROWS = (-0.35, 0, 0.35)
# Broad, since narrow planks with wide gaps look like a ladder.
SPLINTERED = [(-0.49, -0.145), (0.5, -0.145), (0.48, -0.05), (0.34, 0.0), (0.47, 0.05), (0.45, 0.145),
              (-0.47, 0.145)]
CRACK = [(-0.06, -0.145), (0.0, -0.145), (-0.02, -0.02), (-0.3, 0.06), (-0.08, -0.04)]
# Fresh planks are nailed over the gaps, and straps over them.
PATCH_HEIGHT = 0.01


def bridge() -> Model:
    return [Part("deck", _deck()), Part("planks", _planks()), Part("straps", _straps())]


def _deck() -> Shape:
    beam = extrude(rectangle(0.085, 1), 0.07).moved(BEAM_X, 0, -THICKNESS - 0.07).painted(WOOD_GRAIN)
    plank = _plank(SPLINTERED, DRIFTWOOD) + sheet(CRACK, 0.003).painted(WOOD_GRAIN)
    planks = join(plank.turned(z=angle).moved(y=y) for y, angle in zip(OLD_ROWS, (2, 175, -2)))
    return beam.mirrored() + planks


def _planks() -> Shape:
    plank = _plank(rectangle(0.9, 0.17), FRESH_WOOD)
    return plank.turned(z=-1.5).moved(0.02, 0.175, PATCH_HEIGHT).around(2)


def _straps() -> Shape:
    strap = extrude(rectangle(0.1, 1), 0.012).painted(IRON)
    strap = strap.painted(STEEL_DARK, GLOSSY, where=lambda face: face.normal.z > 0.9)
    nail = sheet(circle(0.036, 4), 0.016).painted(STEEL_LIGHT, GLOSSY)
    nails = join(nail.moved(y=0.2 * row) for row in range(-2, 3))
    return (strap + nails).moved(BEAM_X, 0, PATCH_HEIGHT).mirrored()


def _plank(outline: Outline, colour: Colour) -> Shape:
    plank = extrude(outline, THICKNESS).moved(z=-THICKNESS).painted(shade(colour, 0.4))
    weathering = gradient(shade(colour, 0.65), colour, -0.5, 0.4, axis=0)
    return plank.painted(weathering, where=lambda face: face.normal.z > 0.9)
