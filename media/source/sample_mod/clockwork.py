"""What the clockwork toys share."""

from modelling.paint import GLOSSY, gradient
from modelling.shape import Shape
from modelling.solids import torus, tube
from models.palette import GOLD, GOLD_DARK, GOLD_LIGHT


def winding_key(length: float, bow: float, sides: int) -> Shape:
    """Stands on the origin, with a bow of the given radius on each side of its top."""
    wire = 0.4 * bow
    shaft = tube([(0, 0, 0), (0, 0, length + wire)], wire, sides=6, capped=True, crease=70)
    bows = torus(bow, wire, sides, 4).turned(x=90).moved(bow + wire, 0, length).mirrored()
    polish = gradient(GOLD, GOLD_LIGHT, length - bow, length + 2 * bow)
    return shaft.painted(gradient(GOLD_DARK, GOLD, 0, length), GLOSSY) + bows.painted(polish, GLOSSY)
