"""A plank bridge, which loses its straps and then half its planks as it wears out."""

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, rectangle
from modelling.paint import GLOSSY, Colour, gradient, rgb, shade
from modelling.shape import Shape, join
from modelling.solids import extrude, sheet
from models.palette import IRON, STEEL_DARK, STEEL_LIGHT, WOOD_GRAIN

DRIFTWOOD = rgb(0xE0CDAE)
FRESH_WOOD = rgb(0xE8B873)

THICKNESS = 0.05
BEAM_X = 0.33
OLD_ROWS = (-0.4, 0, 0.4)
SPLINTERED = [(-0.49, -0.08), (0.5, -0.08), (0.47, -0.03), (0.3, 0.0), (0.46, 0.035), (0.43, 0.08),
              (-0.47, 0.08)]
CRACK = [(-0.06, -0.08), (0.0, -0.08), (-0.02, -0.02), (-0.3, 0.04), (-0.08, -0.03)]


def bridge() -> Model:
    return [Part("deck", _deck()), Part("planks", _planks()), Part("straps", _straps())]


def _deck() -> Shape:
    beam = extrude(rectangle(0.085, 1), 0.07).moved(BEAM_X, 0, -THICKNESS - 0.07).painted(WOOD_GRAIN)
    plank = _plank(SPLINTERED, DRIFTWOOD) + sheet(CRACK, 0.003).painted(WOOD_GRAIN)
    planks = join(plank.turned(z=angle).moved(y=y) for y, angle in zip(OLD_ROWS, (2, 175, -2)))
    return beam.mirrored() + planks


def _planks() -> Shape:
    plank = _plank(rectangle(0.9, 0.14), FRESH_WOOD)
    return plank.turned(z=-1.5).moved(0.02, 0.2).around(2)


def _straps() -> Shape:
    strap = extrude(rectangle(0.1, 1), 0.012).painted(IRON)
    strap = strap.painted(STEEL_DARK, GLOSSY, where=lambda face: face.normal.z > 0.9)
    nail = sheet(circle(0.036, 4), 0.016).painted(STEEL_LIGHT, GLOSSY)
    nails = join(nail.moved(y=0.2 * row) for row in range(-2, 3))
    return (strap + nails).moved(x=BEAM_X).mirrored()


def _plank(outline: Outline, colour: Colour) -> Shape:
    plank = extrude(outline, THICKNESS).moved(z=-THICKNESS).painted(shade(colour, 0.4))
    weathering = gradient(shade(colour, 0.65), colour, -0.5, 0.4, axis=0)
    return plank.painted(weathering, where=lambda face: face.normal.z > 0.9)
