"""Things to collect. They hover, and spin about their centres."""

from modelling.model import Model, Part
from modelling.outlines import arc, inset, rosette
from modelling.paint import GLOW, WHITE, Material, gradient, radial, rgb
from modelling.shape import FLAT, SMOOTH, Shape
from modelling.solids import at_height, lathe, loft, sheet, terrace
from models.details import flame_outline, relief
from models.palette import CREAM, EMBER, GOLD, GOLD_DARK, GOLD_LIGHT, ICE_LIGHT, LUSTROUS

HOVER_HEIGHT = 0.45
# Undoes some of the squashing that an upright disc suffers when seen from above.
UPRIGHT_STRETCH = 1.18
CAPSULE_RADIUS = 0.25
CAPSULE_SHOULDER = 0.16

PINK = rgb(0xFF3D9E)
PINK_LIGHT = rgb(0xFFB3DC)
BLUE_DEEP = rgb(0x143C9E)
BLUE = rgb(0x1C6FE0)
BLUE_LIGHT = rgb(0x84DCFF)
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
    """Thick, so that it still shows edge on."""
    radius, half_edge, sides = 0.26, 0.045, 12
    edge = lathe([(radius, -half_edge), (radius, half_edge)], sides).painted(GOLD, BULLION)
    face = coin_face(radius, sides).moved(z=half_edge)
    return hovering(_two_sided(face) + _upright(edge))


def bonus_coin() -> Model:
    rings = [at_height(rosette([tip, tip * 0.55], 5), height)
             for tip, height in [(0.31, 0), (0.285, 0.035), (0.2, 0.055)]]
    star = loft(rings, crease=40, top=True).painted(radial(PINK_LIGHT, PINK, 0.2), LUSTROUS)
    jewel = loft([at_height(rosette([0.17, 0.085], 5), 0.055), [(0, 0, 0.08)] * 10], FLAT)
    return hovering(_two_sided(star + jewel.painted(CREAM, GLOW)))


def time_capsule() -> Model:
    """Pieces are opaque, so the capsule is a pane with a bright rim, and the hourglass stands through it."""
    top = arc(CAPSULE_RADIUS, 0, 180, 6, centre=(0, CAPSULE_SHOULDER))
    outline = [*top, *((-x, -y) for x, y in top)]
    rim = terrace(outline, [(0, 0), (0.012, 0.03), (0.04, 0)], SMOOTH, top=False)
    glass = rim.painted(gradient(BLUE_LIGHT, WHITE, -0.3, 0.5, axis=1), BULLION)
    glass += sheet(inset(outline, 0.03), 0.004).painted(gradient(BLUE_DEEP, BLUE, -0.3, 0.3, axis=1), GLOW)
    glint = [*arc(0.185, 100, 150, 3, (0, CAPSULE_SHOULDER)), *arc(0.155, 140, 105, 2, (0, CAPSULE_SHOULDER))]
    glass += sheet(glint, 0.01).painted(WHITE, GLOW)
    return hovering(glass.turned(x=90).around(2) + _hourglass().scaled(y=0.6))


def _hourglass() -> Shape:
    bulb = lathe([(0.022, 0), (0.11, 0.09), (0.14, 0.16), (0.13, 0.225)], 10, SMOOTH)
    upper = bulb.painted(ICE_LIGHT, BULLION).painted(GOLD, BULLION, where=lambda face: face.centre.z < 0.09)
    lower = bulb.painted(ICE_LIGHT, BULLION).painted(GOLD, BULLION, where=lambda face: face.centre.z > 0.09)
    cap = lathe([(0.13, 0.22), (0.17, 0.225), (0.17, 0.265), (0, 0.275)], 10).painted(EMBER, LUSTROUS)
    return upper + cap + (lower + cap).scaled(z=-1)


def _two_sided(face: Shape) -> Shape:
    return _upright(face).around(2)


def _upright(shape: Shape) -> Shape:
    return shape.scaled(y=UPRIGHT_STRETCH).turned(x=90)


def hovering(shape: Shape) -> Model:
    return [Part("body", shape.moved(z=HOVER_HEIGHT), (0, 0, HOVER_HEIGHT))]
