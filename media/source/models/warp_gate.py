"""The horned well that monsters come out of. The game floats a small copy of one over it."""

from modelling.model import Model, Part
from modelling.paint import GLOSSY, GLOW, gradient, radial, rgb
from modelling.shape import FLAT, Shape
from modelling.solids import lathe, sheet, tube
from models.details import spiral_arm, spot
from models.monster_parts import HIDE
from models.palette import CREAM, INK

SLATE_DARK = rgb(0x221C38)
SLATE = rgb(0x554B78)
HORN_ROOT = rgb(0x38204F)
VIOLET = rgb(0x8A1FF0)
VIOLET_LIGHT = rgb(0xF08CFF)
ABYSS = rgb(0x14042B)

POOL_RADIUS = 0.34
POOL_HEIGHT = 0.45
PLINTH_SIDES = 8
GLARE = [(0.025, -0.035), (0.11, -0.025), (0.145, 0.055)]


def warp_gate() -> Model:
    pool = lathe([(POOL_RADIUS + 0.03, POOL_HEIGHT - 0.008), (0, POOL_HEIGHT - 0.008)], 16)
    base = _plinth() + pool.painted(radial(ABYSS, VIOLET, POOL_RADIUS, (0, 0, POOL_HEIGHT)), GLOW)
    base += _horn().turned(z=45).around(4)
    return [Part("base", base), Part("swirl", _swirl().moved(z=POOL_HEIGHT), (0, 0, POOL_HEIGHT))]


def _plinth() -> Shape:
    profile = [(0.52, 0), (0.52, 0.08), (0.48, 0.11), (0.41, 0.38), (0.44, 0.42), (0.43, 0.48), (0.37, 0.48),
               (0.35, POOL_HEIGHT - 0.01)]
    stone = lathe(profile, PLINTH_SIDES, FLAT).turned(z=180 / PLINTH_SIDES)
    stone = stone.painted(gradient(SLATE_DARK, SLATE, -0.1, 0.48), GLOSSY)
    stone = stone.painted(VIOLET_LIGHT, GLOW, where=lambda face: face.centre.xy.length < 0.35)
    eyes = sheet(GLARE).mirrored().painted(VIOLET_LIGHT, GLOW)
    return stone + eyes.turned(x=76.5).moved(0, -0.422, 0.22).around(4)


def _horn() -> Shape:
    """Stands to the east, bows out to the cell's corner and curls back over the pool."""
    path = [(0.42, 0, 0), (0.48, 0, 0.3), (0.545, 0, 0.52), (0.55, 0, 0.7), (0.48, 0, 0.86), (0.35, 0, 0.97)]
    horn = tube(path, [0.15, 0.12, 0.1, 0.08, 0.052, 0], sides=6)
    return horn.painted(gradient(HORN_ROOT, CREAM, 0.45, 0.95), HIDE)


def _swirl() -> Shape:
    arm = spiral_arm(0.06, POOL_RADIUS - 0.075, sweep=-170, half_width=20, bluntness=2, steps=8)
    eye = spot(0.16, 0.16, 10).moved(z=0.003).painted(INK, GLOW)
    return arm.painted(radial(VIOLET, VIOLET_LIGHT, 0.22), GLOW).around(4) + eye
