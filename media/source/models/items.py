"""Things to collect. They hover, and spin about their centres."""

from modelling.model import Model, Part
from modelling.outlines import rosette
from modelling.paint import GLOW, WHITE, Material, gradient, radial, rgb
from modelling.shape import FLAT, SMOOTH, Shape
from modelling.solids import at_height, lathe, loft, tube
from models.details import flame_outline, relief
from models.palette import CREAM, EMBER, GOLD, GOLD_DARK, GOLD_LIGHT, LUSTROUS

HOVER_HEIGHT = 0.45
# Undoes some of the squashing that an upright disc suffers when seen from above.
UPRIGHT_STRETCH = 1.18

PINK = rgb(0xFF3D9E)
PINK_LIGHT = rgb(0xFFB3DC)
TEAL = rgb(0x12B5C9)
TEAL_LIGHT = rgb(0x7DF0EE)
GLASS = rgb(0xD6F7FF)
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
    """An hourglass between two domed caps. It leans, or the upper cap would hide the glass."""
    cap = lathe([(0, 0.19), (0.15, 0.19), (0.155, 0.225), (0.105, 0.27), (0, 0.29)], 14, crease=60)
    cap = cap.painted(gradient(TEAL, TEAL_LIGHT, 0.21, 0.33), LUSTROUS)
    cap += lathe([(0.05, 0.275), (0.04, 0.305), (0, 0.315)], 8, SMOOTH).painted(GOLD, LUSTROUS)
    bulb = lathe([(0.022, 0), (0.09, 0.06), (0.122, 0.125), (0.11, 0.19)], 12, SMOOTH)
    bulb = bulb.painted(GLASS, LUSTROUS)
    upper = bulb.painted(GOLD, GLOW, where=lambda face: face.centre.z < 0.06)
    lower = bulb.painted(GOLD, GLOW, where=lambda face: face.centre.z > 0.06).scaled(z=-1)
    posts = tube([(0.135, 0, -0.19), (0.135, 0, 0.19)], 0.017, sides=5).around(2).painted(WHITE, LUSTROUS)
    return _hovering((cap + cap.scaled(z=-1) + upper + lower + posts).turned(y=38).resized(1.1))


def _two_sided(face: Shape) -> Shape:
    return face.scaled(y=UPRIGHT_STRETCH).turned(x=90).around(2)


def _hovering(shape: Shape) -> Model:
    return [Part("body", shape.moved(z=HOVER_HEIGHT), (0, 0, HOVER_HEIGHT))]
