"""A floor tile's mechanism: a fixed ring round a disc that the game spins."""

from modelling.model import Model, Part
from modelling.outlines import inset, rosette
from modelling.paint import GLOSSY, WHITE, radial, rgb
from modelling.shape import Shape
from modelling.solids import lathe, sheet
from models.details import curved_arrow, relief, rivet
from models.palette import GOLD, GOLD_DARK, GOLD_LIGHT, INK, IRON
from sample_mod.formats.gltf import Finish

SIDES = 24
DECK = 0.035
COPPER = rgb(0xD9772E)
TEAL = rgb(0x0E8F9C)
DEEP_TEAL = rgb(0x0A5670)
ARROW = Finish("arrow", roughness=0.5, glow=0.4, colour=rgb(0xFFEE8C))


def turntable() -> Model:
    return [Part("ring", _ring()), Part("disc", _disc(), parent="ring")]


def _ring() -> Shape:
    kerb = lathe([(0.47, 0), (0.458, 0.04), (0.408, 0.04)], SIDES).painted(COPPER, GLOSSY)
    kerb = kerb.painted(IRON, where=lambda face: face.normal.z < 0.9)
    pit = lathe([(0.408, 0.04), (0.385, 0.01)], SIDES).painted(INK)
    return kerb + pit + rivet(0.021, GOLD_LIGHT).moved(0.432, 0, 0.04).around(8)


def _disc() -> Shape:
    plate = lathe([(0.39, 0.01), (0.385, DECK), (0, DECK)], SIDES).painted(radial(TEAL, DEEP_TEAL, 0.45))
    outline = curved_arrow(0.25, 0.095, 10, 82, 5)
    arrow = sheet(inset(outline, -0.014), DECK + 0.006).painted(INK)
    arrow += sheet(outline, DECK + 0.012).painted(WHITE, ARROW)
    # The outline runs anticlockwise, so its reflection runs clockwise.
    arrows = arrow.scaled(x=-1).around(3)
    cog = relief(rosette([0.1, 0.1, 0.07, 0.07], 6), 0.012, 0.004).painted(GOLD, GLOSSY)
    return plate + arrows + (cog + rivet(0.036, GOLD_DARK, 6).scaled(z=0.5).moved(z=0.012)).moved(z=DECK)
