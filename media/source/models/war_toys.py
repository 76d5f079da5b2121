"""The monsters that carry weapons, or are one."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import dome, lathe, sheet, sphere, tube
from models.monster_parts import HIDE, boots, cross, grin, on_ball, scowling_eye, wrapped
from models.palette import (CREAM, DANGER, EMBER, GOLD, GOLD_LIGHT, INK, IRON, LUSTROUS, STEEL, STEEL_DARK,
                            STEEL_LIGHT, WARNING, WOOD_DARK)

CASING_DARK = rgb(0x1B1B33)
CASING_LIGHT = rgb(0x4C5080)
PILOT_LIGHT = rgb(0xB8FF5C)
PILOT_DARK = rgb(0x2FB84A)
SAUCER_TRIM = rgb(0x7A36D9)
HELMET = rgb(0x27337F)
COMPLEXION = rgb(0xFFD2A6)

SPARK_CENTRE = (0.12, 0.16, 0.8)
HOVER_HEIGHT = 0.35
SAUCER_SIDES = 16


def bomber() -> Model:
    radius, centre = 0.3, 0.39
    ball = sphere(radius, 14, 8).painted(gradient(CASING_DARK, CASING_LIGHT, -0.1, radius), GLOSSY)
    ball += on_ball(scowling_eye(0.095, WARNING, brow=DANGER), radius, 28, 34).mirrored()
    ball += wrapped(grin(0.3, 0.1, 4), radius, 8)
    cap = lathe([(0.1, -0.03), (0.1, 0.05), (0, 0.05)], 8).painted(GOLD, GLOSSY)
    stud = lathe([(0.075, -0.02), (0, 0.11)], 5, SMOOTH).painted(STEEL_LIGHT, GLOSSY)
    ball += on_ball(cap, radius, 180, 80)
    ball += join(on_ball(stud, radius, azimuth, 15) for azimuth in (90, 150, 210, 270))
    fuse = tube([(0, 0.05, 0.7), (0.01, 0.07, 0.79), (0.06, 0.12, 0.82), SPARK_CENTRE], 0.024, sides=4)
    body = ball.moved(z=centre) + fuse.painted(CREAM)
    return [Part("body", body, (0, 0, centre - radius)),
            Part("spark", _spark().moved(*SPARK_CENTRE), SPARK_CENTRE, "body"),
            *boots(STEEL, IRON, 0.16, 0.18)]


def saucer() -> Model:
    hull = lathe([(0, 0), (0.2, 0.01), (0.39, 0.08), (0.39, 0.11)], SAUCER_SIDES).painted(STEEL_DARK, GLOSSY)
    hull += lathe([(0.39, 0.11), (0.28, 0.17)], SAUCER_SIDES).painted(SAUCER_TRIM, HIDE)
    hull += lathe([(0.28, 0.17), (0.26, 0.2), (0.18, 0.22)], SAUCER_SIDES).painted(STEEL_LIGHT, GLOSSY)
    radius = 0.2
    pilot = dome(radius, 12, 3).painted(gradient(PILOT_DARK, PILOT_LIGHT, 0, radius), LUSTROUS)
    pilot += on_ball(scowling_eye(0.066), radius, 34, 44).mirrored()
    pilot += tube([(0, 0.06, 0.17), (0, 0.1, 0.3)], [0.03, 0], sides=4).painted(DANGER, LUSTROUS)
    barrel = lathe([(0.06, 0), (0.045, 0.22)], 6, SMOOTH).painted(IRON, GLOSSY)
    barrel += lathe([(0.045, 0.2), (0.08, 0.23), (0.08, 0.3), (0.05, 0.3)], 6).painted(DANGER, LUSTROUS)
    barrel += sheet(circle(0.055, 6), 0.298).painted(WARNING, GLOW)
    body = hull + pilot.moved(z=0.21) + barrel.turned(x=90).moved(0, -0.15, 0.24)
    light = dome(0.047, 6, 1).turned(x=28).moved(0, -0.34, 0.14)
    ring = (light.painted(WARNING, GLOW) + light.turned(z=36).painted(WHITE, GLOW)).around(5)
    pivot = (0, 0, HOVER_HEIGHT)
    return [Part("body", body.moved(*pivot), pivot), Part("ring", ring.moved(*pivot), pivot, "body")]


def patroller() -> Model:
    hem = 0.11
    tunic = lathe([(0.24, hem), (0.21, 0.2), (0.205, 0.32), (0.1, 0.36)], 10).painted(DANGER, HIDE)
    tunic += cross(0.23, 0.04).turned(x=84).moved(0, -0.222, 0.235).painted(WHITE, LUSTROUS)
    arm = tube([(0.25, 0, 0.36), (0.28, -0.03, 0.16)], 0.055, sides=5).painted(DANGER, HIDE)
    arm += dome(0.085, 6, 2).moved(0.24, 0, 0.35).painted(GOLD, LUSTROUS)
    pike = tube([(0, 0, 0.06), (0, 0, 0.66)], 0.022, sides=4).painted(WOOD_DARK)
    blade = lathe([(0, 0.6), (0.075, 0.68), (0, 0.9)], 4, FLAT).scaled(y=0.5)
    pike += blade.painted(gradient(STEEL, WHITE, 0.6, 0.75), LUSTROUS)
    body = tunic + arm.mirrored() + pike.moved(-0.33, -0.08) + _sentry_head().moved(0, -0.02, 0.47)
    return [Part("body", body, (0, 0, hem)), *boots(INK, WHITE, 0.11, 0.16)]


def _sentry_head() -> Shape:
    radius = 0.18
    head = sphere(radius, 10, 5).without_underside().painted(COMPLEXION, HIDE)
    head += on_ball(scowling_eye(0.056), radius, 25, 22).mirrored()
    whisker = sheet(rectangle(0.12, 0.04)).turned(z=-15).painted(INK)
    head += on_ball(whisker, radius + 0.004, 17, -8).mirrored()
    helmet = lathe([(0.165, 0.13), (0.19, 0.33), (0.15, 0.37), (0, 0.38)], 10).painted(HELMET, HIDE)
    helmet += lathe([(0.165, 0.08), (0.175, 0.1), (0.165, 0.135)], 10, SMOOTH).painted(GOLD, LUSTROUS)
    badge = sheet(rosette([0.075, 0.035], 4)).turned(x=95).moved(0, -0.186, 0.24)
    helmet += badge.painted(GOLD_LIGHT, LUSTROUS)
    helmet += dome(0.06, 6, 2).moved(0, -0.06, 0.37).painted(DANGER, HIDE)
    # Pushed back, to uncover the face.
    return head + helmet.turned(x=-20).moved(y=0.01)


def _spark() -> Shape:
    flare = sheet(rosette([0.14, 0.065], 7)).painted(EMBER, GLOW)
    flare += sheet(rosette([0.1, 0.045], 7), 0.008).painted(WARNING, GLOW)
    flare += dome(0.04, 5, 1).moved(z=0.01).painted(WHITE, GLOW)
    # Nearly level, so that it shows whichever way the bomber faces.
    return flare.turned(x=10).moved(z=0.03)
