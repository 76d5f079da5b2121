"""Gates: cages that sink until only their lids show."""

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, rectangle
from modelling.paint import TINT, WHITE, Colour, Material, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import extrude, lathe, sheet, terrace
from models.details import relief
from models.items import coin_face
from models.palette import GOLD, GOLD_DARK, LUSTROUS, STEEL_LIGHT, TINT_DEEP

HEIGHT = 0.6
# An open gate shows only its top 0.02. The rim and emblem lie within that, and the bright roof does not:
# it sinks out of sight, so that open and shut gates differ at a glance.
RIM = HEIGHT - 0.006
ROOF = HEIGHT - 0.03
CAGE_WIDTH = 0.84

VELVET = rgb(0xB81F45)
THRESHOLD = rgb(0x7C8196)


def exit_gate() -> Model:
    outline = rectangle(CAGE_WIDTH, CAGE_WIDTH, chamfer=0.13)
    gilding = gradient(GOLD_DARK, GOLD, 0, HEIGHT * 0.6)
    bars = _bars([-0.27, -0.09, 0.09, 0.27], radius=0.04, sides=6) + _sill(outline)
    lid = _rim(outline).painted(GOLD, LUSTROUS) + terrace(outline, [(0.085, ROOF)]).painted(VELVET)
    medal = coin_face(0.28, 16).scaled(z=0.3).moved(z=HEIGHT - 0.0135)
    cage = bars.painted(gilding, LUSTROUS) + lid + medal
    return [Part("frame", _frame(GOLD, LUSTROUS)), Part("bars", cage)]


def color_gate() -> Model:
    outline = rectangle(CAGE_WIDTH - 0.04, CAGE_WIDTH - 0.04)
    post = extrude(rectangle(0.18, 0.18, chamfer=0.035), HEIGHT, bevel=0.014).moved(0.345, 0.345)
    boss = relief(circle(0.225, 16), HEIGHT - ROOF, 0.02).moved(z=ROOF)
    cage = (post.around(4) + _rim(outline) + _sill(outline) + boss).painted(WHITE, TINT)
    cage += terrace(outline, [(0.085, ROOF)]).painted(TINT_DEEP, TINT)
    cage += _bars([-0.16, 0, 0.16], radius=0.04, sides=6).painted(STEEL_LIGHT, LUSTROUS)
    return [Part("frame", _frame(WHITE, TINT)), Part("bars", cage),
            Part("symbol", pivot=(0, 0, HEIGHT), parent="bars")]


def _bars(offsets: list[float], radius: float, sides: int) -> Shape:
    bar = lathe([(radius, 0.06), (radius, ROOF - 0.02)], sides, SMOOTH)
    return join(bar.moved(x, -0.355) for x in offsets).around(4)


def _rim(outline: Outline) -> Shape:
    steps = [(0, RIM - 0.08), (0, RIM - 0.012), (0.014, RIM), (0.075, RIM), (0.085, ROOF)]
    return terrace(outline, steps, top=False)


def _sill(outline: Outline) -> Shape:
    return terrace(outline, [(0, 0), (0, 0.1), (0.09, 0.1)], top=False)


def _frame(colour: Colour, material: Material) -> Shape:
    outline = rectangle(0.98, 0.98, chamfer=0.05)
    kerb = terrace(outline, [(0, 0), (0.012, 0.03), (0.042, 0.03), (0.05, 0.004)], FLAT, top=False)
    return kerb.painted(colour, material) + sheet(rectangle(0.9, 0.9), 0.004).painted(THRESHOLD)
