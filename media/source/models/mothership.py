"""The saucers' flagship, and the hatch in the floor that it waits under."""

from modelling.model import Model, Part
from modelling.outlines import arc, circle, polar
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, radial
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import dome, lathe, sheet, tube
from models.monster_parts import HIDE, grin, on_ball, scowling_eye, wrapped
from models.palette import DANGER, GOLD, INK, IRON, LUSTROUS, STEEL, STEEL_DARK, STEEL_LIGHT, WARNING
from models.war_toys import PILOT_DARK, PILOT_LIGHT, SAUCER_TRIM

SIDES = 20
KEEL_HEIGHT = 0.1
HULL_RADIUS = 0.475
HATCH_HEIGHT = 0.018
IRIS_RADIUS = 0.37
IRIS_BLADES = 6
PORTHOLE_RADIUS = 0.15


def mothership() -> Model:
    keel = (0, 0, KEEL_HEIGHT)
    ship = _hull() + _pilot().moved(z=0.26) + _gun().around(4)
    return [Part("hatch", _hatch()), Part("ship", ship.moved(*keel), keel),
            Part("ring", _lights().moved(*keel), keel, "ship")]


def _hatch() -> Shape:
    edge = lathe([(0.49, 0), (0.475, HATCH_HEIGHT)], SIDES).painted(IRON, GLOSSY)
    mark = sheet([polar(0.475, 0), polar(0.475, 18), polar(IRIS_RADIUS, 36), polar(IRIS_RADIUS, 18)])
    marks = (mark.painted(WARNING, LUSTROUS) + mark.turned(z=18).painted(INK)).around(SIDES // 2)
    well = sheet(circle(0.4, 10), HATCH_HEIGHT - 0.008).painted(INK)
    blade = sheet([*arc(IRIS_RADIUS + 0.01, 0, 56, 3), *arc(PORTHOLE_RADIUS, 104, 52, 1)])
    blade = blade.painted(gradient(STEEL_DARK, STEEL_LIGHT, 0, 0.45, axis=1), GLOSSY)
    iris = blade.moved(z=HATCH_HEIGHT - 0.004).around(IRIS_BLADES)
    collar = sheet(circle(PORTHOLE_RADIUS + 0.04, 12), HATCH_HEIGHT).painted(SAUCER_TRIM, HIDE)
    glimpse = lathe([(PORTHOLE_RADIUS - 0.01, 0.022), (0, 0.028)], 12)
    glimpse = glimpse.painted(radial(PILOT_LIGHT, PILOT_DARK, PORTHOLE_RADIUS), GLOW)
    return edge + marks.moved(z=HATCH_HEIGHT) + well + iris + collar + glimpse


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
