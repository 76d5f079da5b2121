"""A round stone house with a conical roof and a turret."""

from modelling.model import Model, Part
from modelling.paint import GLOSSY, gradient, mix, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import lathe, sphere
from models.scenery.colours import BRASS, GRANITE, GRANITE_SHADE, MARBLE, TERRACOTTA
from models.scenery.forms import bush, mottled, placed, upright
from models.scenery.joinery import arched, door, doorstep, window, yard

SLATE = rgb(0x6888C2)
SLATE_SHADE = rgb(0x3D4F8A)
RADIUS = 0.92


def tower() -> Model:
    keep = _masonry(RADIUS, 1.3, 6, 14) + _roof(RADIUS + 0.04, 0.71, 4, 16).moved(z=1.28)
    casement = window(arched(0.32, 0.46), MARBLE)
    keep += join(upright(casement, RADIUS - 0.02, 0.78).turned(z=angle) for angle in (-42, 90, 180, 270, 135))
    keep += upright(door(0.58, 0.8, TERRACOTTA, MARBLE), RADIUS - 0.02, 0.06) + doorstep(1.1, MARBLE)

    turret = _masonry(0.42, 0.88, 3, 8) + _roof(0.47, 0.62, 2, 10).moved(z=0.86)
    slit = upright(window(arched(0.24, 0.36), MARBLE), 0.39, 0.5)
    turret += slit + slit.turned(z=90)
    turrets = turret.moved(0.88, -0.88).around(2)
    bushes = (placed(bush(0.3), 1.42, 45) + placed(bush(0.19), 1.3, 64)).around(2)
    return [Part("body", yard() + keep + turrets + bushes)]


def _masonry(radius: float, height: float, courses: int, sides: int) -> Shape:
    rise = height / courses
    stones = Shape()
    for course in range(courses):
        ring = lathe([(radius + 0.015, 0), (radius - 0.015, rise)], sides, FLAT)
        ring = ring.painted(gradient(mix(GRANITE, GRANITE_SHADE, 0.4), mix(GRANITE, MARBLE, 0.4), 0, rise))
        stones += ring.turned(z=180 / sides * course).moved(z=course * rise)
    return mottled(stones, 0.35)


def _roof(radius: float, height: float, rows: int, sides: int) -> Shape:
    """Steepens toward its tip, with each row of slates overlapping the one below."""
    def radius_at(share: float) -> float:
        return float(radius * (1 - share) ** 1.25)

    slates = Shape()
    for row in range(rows):
        foot, top = row / rows, (row + 1) / rows
        profile = [(radius_at(foot) + 0.03, height * foot), (radius_at(top) * 0.92, height * top + 0.01)]
        paint = gradient(SLATE, SLATE_SHADE, height * foot, height * top + 0.08)
        slates += lathe(profile, sides, FLAT).turned(z=180 / sides * row).painted(paint)
    return mottled(slates, 0.25) + sphere(0.07, 6, 3).moved(z=height + 0.03).painted(BRASS, GLOSSY)
