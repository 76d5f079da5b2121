"""What the clockwork toys share."""

from modelling.model import Part
from modelling.paint import GLOSSY, gradient
from modelling.shape import Point, Shape
from modelling.solids import torus, tube
from models.palette import GOLD, GOLD_DARK, GOLD_LIGHT
from sample_mod.motion import SIDES


def limb(side: str, kind: str, shape: Shape, pivot: Point, parent: str) -> Part:
    """A part for one of the SIDES, from the shape and the pivot that it has on the left."""
    sign = SIDES[side]
    return Part(f"{kind}_{side}", shape.scaled(x=sign), (pivot[0] * sign, pivot[1], pivot[2]), parent)


def winding_key(length: float, bow: float, sides: int) -> Shape:
    """Stands on the origin, with a bow of the given radius on each side of its top."""
    wire = 0.4 * bow
    shaft = tube([(0, 0, 0), (0, 0, length + wire)], wire, sides=6, capped=True, crease=70)
    bows = torus(bow, wire, sides, 4).turned(x=90).moved(bow + wire, 0, length).mirrored()
    polish = gradient(GOLD, GOLD_LIGHT, length - bow, length + 2 * bow)
    return shaft.painted(gradient(GOLD_DARK, GOLD, 0, length), GLOSSY) + bows.painted(polish, GLOSSY)
