"""Stand-ins that the editor shows for things with no body. Each is an emblem on the same plinth."""

from modelling.model import Model, Part
from modelling.outlines import Outline, arc, polar, rectangle, symmetric
from modelling.paint import TINT_GLOW, WHITE, Paint, gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, sheet, terrace
from models.details import relief
from models.palette import (CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, ICE, ICE_LIGHT, INK, LUSTROUS, STEEL,
                            STEEL_DARK, STEEL_LIGHT, TINT_SHADE)

PLINTH_HEIGHT = 0.1
PLINTH_SIDES = 12
LEAN = 45
BORDER = 0.028
RELIEF_HEIGHT = 0.04

PLUM = rgb(0x5B4A86)
RAIN = rgb(0x2F9BFF)
RAINBOW = [rgb(code) for code in (0xF5392F, 0xFF9420, 0xFFE01F, 0x3FCF4A, 0x2F9BFF, 0xB04BF0)]

CLOUD = [*arc(0.1, -90, 80, 4, centre=(0.2, 0.1)), *arc(0.15, 30, 165, 4, centre=(0.02, 0.17)),
         *arc(0.11, 85, 270, 4, centre=(-0.19, 0.11))]
RAINDROP = [*arc(0.056, 160, 380, 4), (0, 0.12)]
BOLT = [(-0.13, -0.34), (0.23, 0.09), (0.05, 0.09), (0.17, 0.33), (-0.09, 0.33), (-0.21, -0.06),
        (-0.03, -0.06)]


def plinth() -> Shape:
    profile = [(0.3, 0), (0.29, PLINTH_HEIGHT - 0.02), (0.25, PLINTH_HEIGHT)]
    rim = lathe(profile, PLINTH_SIDES).painted(gradient(GOLD_DARK, CREAM, -0.02, PLINTH_HEIGHT), LUSTROUS)
    return rim + lathe([(0.25, PLINTH_HEIGHT), (0, PLINTH_HEIGHT)], PLINTH_SIDES).painted(PLUM)


def token(emblem: Shape) -> Model:
    """The emblem is given lying face up, about 0.65 across and centred on the origin."""
    return [Part("base", plinth()), Part("emblem", emblem.turned(x=LEAN).moved(0, 0.06, 0.4), (0, 0.06, 0.4))]


def plaque(outline: Outline, paint: Paint) -> Shape:
    """A raised plate with a dark border, which stands out on any floor."""
    border = terrace(outline, [(-BORDER, -0.03), (-BORDER, 0)]).painted(INK)
    return border + relief(outline, RELIEF_HEIGHT, 0.018).painted(paint, LUSTROUS)


def snow() -> Model:
    arm = symmetric([(0.03, 0.052), (0.028, 0.18), (0.1, 0.255), (0.07, 0.285), (0.028, 0.245),
                     (0.024, 0.345)])
    flake = [_turned(point, 60 * index) for index in range(6) for point in arm[:-1]]
    border = terrace(flake, [(-0.02, 0.01), (0, 0.03)], top=False).painted(INK)
    return token(border + sheet(flake, 0.03).painted(gradient(ICE, WHITE, -0.45, 0.1, axis=1), LUSTROUS))


def rain() -> Model:
    cloud = plaque(CLOUD, gradient(STEEL, WHITE, -0.05, 0.22, axis=1))
    drop = plaque(RAINDROP, gradient(RAIN, ICE, -0.02, 0.14, axis=1)).turned(z=-15)
    drops = join(drop.moved(x, y) for x, y in [(-0.2, -0.17), (-0.02, -0.23), (0.17, -0.17)])
    return token(cloud + drops)


def lightning() -> Model:
    return token(plaque(BOLT, gradient(GOLD, GOLD_LIGHT, -0.2, 0.3, axis=1)))


def color_cycle() -> Model:
    """A colour wheel whose segments chase each other like arrows."""
    outer, inner = 0.29, 0.11
    middle = (outer + inner) / 2
    segment = [*arc(outer, 0, 60, 3), polar(middle, 82), *arc(inner, 60, 0, 2), polar(middle, 22)]
    wheel = join(relief(segment, 0.03, 0.008).turned(z=60 * index).painted(colour, LUSTROUS)
                 for index, colour in enumerate(RAINBOW))
    border = lathe([(outer + BORDER, -0.03), (outer + BORDER, 0), (inner - BORDER, 0)], 18).painted(INK)
    return token(border + wheel)


def light() -> Model:
    """Smaller and higher than the other emblems, to leave the symbol in view."""
    profile = [(0.085, -0.1), (0.11, -0.04), *arc(0.2, -30, 90, 4, centre=(0, 0.13))]
    glass = lathe(profile, 10, SMOOTH).painted(gradient(TINT_SHADE, WHITE, -0.1, 0.1), TINT_GLOW)
    cap = lathe([(0, -0.25), (0.09, -0.2), (0.095, -0.1)], 10)
    cap = cap.painted(gradient(STEEL_DARK, STEEL_LIGHT, -0.25, -0.12), LUSTROUS)
    bulb = (glass + cap).turned(x=-90).scaled(z=0.6)
    ray = relief(rectangle(0.055, 0.1), 0.02, 0.008).moved(y=0.29).painted(CREAM, LUSTROUS)
    rays = join(ray.turned(z=angle) for angle in (-90, -45, 0, 45, 90)).moved(y=0.13)
    glint = sheet([*arc(0.14, 100, 170, 3), *arc(0.095, 160, 110, 2)], 0.115).moved(y=0.13)
    emblem = bulb + rays + glint.painted(ICE_LIGHT, LUSTROUS)
    symbol = Part("symbol", pivot=(0, -0.09, PLINTH_HEIGHT), parent="base")
    return [*token(emblem.resized(0.9).moved(y=0.1)), symbol]


def _turned(point: tuple[float, float], angle: float) -> tuple[float, float]:
    cos, sin = polar(1, angle)
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos
