"""The saucers' flagship, and the hatch in the floor that it waits under."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, polar
from modelling.paint import GLOSSY, GLOW, WHITE, gradient
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import dome, lathe, sheet, tube
from models.details import spot
from models.monster_parts import HIDE, grin, on_ball, scowling_eye, wrapped
from models.palette import DANGER, GOLD, INK, IRON, LUSTROUS, STEEL, STEEL_DARK, STEEL_LIGHT, WARNING
from models.war_toys import PILOT_DARK, PILOT_LIGHT, SAUCER_TRIM

SIDES = 20
KEEL_HEIGHT = 0.1
HULL_RADIUS = 0.475
HATCH_HEIGHT = 0.018
LID_RADIUS = 0.41


def mothership() -> Model:
    keel = (0, 0, KEEL_HEIGHT)
    ship = _hull() + _pilot().moved(z=0.26) + _gun().around(4)
    return [Part("hatch", _hatch()), Part("ship", ship.moved(*keel), keel),
            Part("ring", _lights().moved(*keel), keel, "ship")]


def _hatch() -> Shape:
    edge = lathe([(0.49, 0), (0.475, HATCH_HEIGHT)], SIDES).painted(IRON, GLOSSY)
    mark = sheet([polar(0.475, 0), polar(0.475, 18), polar(LID_RADIUS, 27), polar(LID_RADIUS, 9)])
    marks = (mark.painted(WARNING, LUSTROUS) + mark.turned(z=18).painted(INK)).around(SIDES // 2)
    lid = sheet(circle(LID_RADIUS + 0.03, 10), HATCH_HEIGHT - 0.004).painted(INK)
    return edge + marks.moved(z=HATCH_HEIGHT) + lid + _emblem().moved(0, -0.04, HATCH_HEIGHT)


def _emblem() -> Shape:
    """A saucer seen from the side. It is flat, since heroes walk over it."""
    hull = spot(0.76, 0.3, 12).moved(0, -0.04, 0.002).painted(SAUCER_TRIM, GLOW)
    deck = spot(0.66, 0.19, 12).moved(0, 0.025, 0.005).painted(STEEL_LIGHT, GLOW)
    canopy = sheet([*arc(0.18, 0, 180, 6, centre=(0, 0.1)), (-0.16, 0.02), (0, -0.01), (0.16, 0.02)], 0.008)
    canopy = canopy.painted(gradient(PILOT_DARK, PILOT_LIGHT, -0.05, 0.2, axis=1), GLOW)
    lights = join(spot(0.09, 0.09, 6).moved(x, y, 0.008) for x, y in ((-0.2, -0.1), (0, -0.13), (0.2, -0.1)))
    return hull + deck + canopy + lights.painted(WARNING, GLOW)


def _hull() -> Shape:
    hull = lathe([(0, 0), (0.28, 0), (HULL_RADIUS, 0.08), (HULL_RADIUS, 0.115)], SIDES)
    hull = hull.painted(STEEL_DARK, GLOSSY)
    hull += lathe([(HULL_RADIUS, 0.115), (0.35, 0.17)], SIDES).painted(SAUCER_TRIM, HIDE)
    deck = lathe([(0.35, 0.17), (0.33, 0.21), (0.25, 0.235)], SIDES)
    hull += deck.painted(gradient(STEEL, STEEL_LIGHT, 0.15, 0.21), GLOSSY)
    return hull + lathe([(0.25, 0.235), (0.215, 0.275)], SIDES).painted(SAUCER_TRIM, HIDE)


def _pilot() -> Shape:
    radius = 0.22
    head = dome(radius, 14, 4).painted(gradient(PILOT_DARK, PILOT_LIGHT, 0, radius), LUSTROUS)
    head += on_ball(scowling_eye(0.06, WARNING), radius, 28, 40).mirrored()
    head += wrapped(grin(0.22, 0.06, 4), radius, 20)
    point = lathe([(0.04, -0.02), (0, 0.13)], 4).painted(GOLD, LUSTROUS).turned(x=15).moved(y=-0.06)
    return head + on_ball(point.around(5), radius - 0.008, 180, 76)


def _gun() -> Shape:
    barrel = tube([(0, 0, 0), (0, 0, 0.16)], [0.05, 0.035], sides=6).painted(IRON, GLOSSY)
    barrel += lathe([(0.035, 0.15), (0.055, 0.17), (0.055, 0.22)], 6, SMOOTH).painted(DANGER, LUSTROUS)
    barrel += sheet(circle(0.055, 6), 0.22).painted(WARNING, GLOW)
    return barrel.turned(x=90).moved(0, -0.21, 0.245)


def _lights() -> Shape:
    light = dome(0.038, 6, 1).turned(x=24).moved(0, -0.415, 0.14)
    return join([light.painted(WARNING, GLOW), light.turned(z=22.5).painted(WHITE, GLOW)]).around(8)
