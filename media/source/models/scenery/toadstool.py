"""A house in a toadstool."""

from modelling.model import Model, Part
from modelling.outlines import circle
from modelling.paint import gradient, mix
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, tube
from models.scenery.colours import BARK, GRANITE, GRANITE_SHADE, IVORY, SANDSTONE_SHADE, TIMBER, VERDIGRIS
from models.scenery.forms import bush, upright
from models.scenery.joinery import door, doorstep, window, yard
from models.scenery.mushrooms import HONEY, MANY_SPOTS, RUSSET, cap, mushroom

FOOT_RADIUS = 1.06
LEAN = 10


def toadstool() -> Model:
    stalk = lathe([(1.0, 0), (1.04, 0.12), (0.95, 0.65), (0.84, 1.3)], 16, SMOOTH)
    stalk = stalk.painted(gradient(mix(IVORY, SANDSTONE_SHADE, 0.6), IVORY, 0, 0.6))
    porthole = window(circle(0.22, 8), BARK).moved(y=0.56)
    stalk += join(_on_stalk(porthole, bearing) for bearing in (42, 90, 157, 203, 270, 318))
    stalk += _on_stalk(door(0.58, 0.74, VERDIGRIS, BARK).moved(y=0.06), 0) + doorstep(1.2, GRANITE)
    roof = cap(1.18, RUSSET, MANY_SPOTS, sides=20, rings=5, spot_sides=10).moved(z=1.2)
    pipe = tube([(0.6, 0.3, 1.6), (0.78, 0.36, 1.78), (0.78, 0.36, 1.98)], 0.085).painted(GRANITE_SHADE)
    pipe += lathe([(0.17, 1.96), (0, 2.1)], 6).moved(0.78, 0.36).painted(TIMBER)
    sprouts = mushroom(0.33, 0.45, HONEY).moved(1.07, -1.07) + bush(0.29).moved(-1.06, -1.06)
    return [Part("body", yard() + stalk + roof + pipe + sprouts.around(2))]


def _on_stalk(shape: Shape, bearing: float) -> Shape:
    return upright(shape.turned(x=-LEAN), FOOT_RADIUS - 0.02, 0).turned(z=bearing)
