"""Things to collect. They hover, and spin about their centres."""

from modelling.model import Model, Part
from modelling.outlines import circle, rosette
from modelling.paint import GLOW, WHITE, Material, gradient, radial, rgb
from modelling.shape import FLAT, Shape
from modelling.solids import at_height, lathe, loft, sheet
from models.details import clock_hand, flame_outline, hour_marks, relief, spot
from models.palette import CREAM, EMBER, GOLD, GOLD_DARK, GOLD_LIGHT, INK, LUSTROUS
from models.symbols import CROSS

HOVER_HEIGHT = 0.45
# Undoes some of the squashing that an upright disc suffers when seen from above.
UPRIGHT_STRETCH = 1.18

PINK = rgb(0xFF3D9E)
PINK_LIGHT = rgb(0xFFB3DC)
BLUE = rgb(0x1C6FE0)
BLUE_LIGHT = rgb(0x84DCFF)
GREEN = rgb(0x2FC244)
BULLION = Material("bullion", roughness=0.2, glow=0.6)


def coin_face(radius: float, sides: int) -> Shape:
    """Half a coin, lying on Z = 0 with its flame pointing north."""
    rim = lathe([(1, 0), (0.95, 0.16), (0.81, 0.16), (0.76, 0.09)], sides, crease=35)
    field = lathe([(0.76, 0.09), (0, 0.09)], sides).painted(radial(CREAM, GOLD_LIGHT, 0.7), BULLION)
    rim = rim.painted(gradient(GOLD_DARK, GOLD, -0.1, 0.12), BULLION)
    rim = rim.painted(GOLD_DARK, BULLION, where=lambda face: face.centre.xy.length < 0.8)
    flame = relief(flame_outline(1.25), 0.05, 0.03).moved(0, 0.02, 0.09).painted(EMBER, BULLION)
    return (rim + field + flame).resized(radius)


def coin() -> Model:
    return _hovering(_two_sided(coin_face(0.26, 14)))


def bonus_coin() -> Model:
    rings = [at_height(rosette([tip, tip * 0.55], 5), height)
             for tip, height in [(0.31, 0), (0.285, 0.035), (0.2, 0.055)]]
    star = loft(rings, crease=40, top=True).painted(radial(PINK_LIGHT, PINK, 0.2), LUSTROUS)
    jewel = loft([at_height(rosette([0.17, 0.085], 5), 0.055), [(0, 0, 0.08)] * 10], FLAT)
    return _hovering(_two_sided(star + jewel.painted(CREAM, GLOW)))


def time_capsule() -> Model:
    """The blue stopwatch of the HUD's clock, with a plus sign."""
    case = lathe([(0.3, 0), (0.285, 0.05), (0.24, 0.07), (0.22, 0.045)], 16, crease=60)
    watch = case.painted(gradient(BLUE, BLUE_LIGHT, 0, 0.6, axis=1), LUSTROUS)
    watch += sheet(circle(0.225, 16), 0.045).painted(CREAM, GLOW)
    watch += hour_marks(0.205, 0.05).moved(z=0.048).painted(BLUE, GLOW)
    hands = clock_hand(0.18, 0.045) + clock_hand(0.145, 0.045).turned(z=-120)
    watch += hands.moved(z=0.052).painted(INK) + spot(0.075, 0.075).moved(z=0.056).painted(EMBER, GLOW)
    plus = relief(CROSS, 0.03, 0.016).painted(WHITE, GLOW)
    plus = plus.painted(GREEN, GLOW, where=lambda face: face.normal.z > 0.99)
    watch += plus.moved(0.23, -0.19, 0.07)
    crown = lathe([(0.035, 0.28), (0.035, 0.37), (0.09, 0.37), (0.09, 0.44), (0, 0.455)], 8)
    pusher = lathe([(0.04, 0.28), (0.045, 0.37), (0, 0.38)], 6).turned(y=42).mirrored()
    front = watch.turned(x=90)
    whole = front + front.scaled(y=-1) + (crown + pusher).painted(GOLD, LUSTROUS)
    return _hovering(whole.resized(1.08))


def _two_sided(face: Shape) -> Shape:
    return face.scaled(y=UPRIGHT_STRETCH).turned(x=90).around(2)


def _hovering(shape: Shape) -> Model:
    return [Part("body", shape.moved(z=HOVER_HEIGHT), (0, 0, HOVER_HEIGHT))]
