"""Platforms that ferry things over water, lava and the void. All carry the same four arrows."""

from modelling.model import Model, Part
from modelling.outlines import circle, inset, rectangle, symmetric
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import extrude, lathe, loft, sheet, terrace
from models.details import relief, rivet
from models.palette import (CREAM, DANGER, EMBER, GOLD, GOLD_DARK, GOLD_LIGHT, INK, IRON, LUSTROUS, STEEL,
                            STEEL_DARK, STEEL_LIGHT, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT)

BASALT = rgb(0x4A4452)
BASALT_DARK = rgb(0x26202E)
ENAMEL_BLUE = rgb(0x1F7F9E)
LIFT_GLOW = rgb(0x7DF0FF)

WIDTH = 0.9
DEPTH = 0.32
LOGS = 5
ARROW = symmetric([(0.1, 0.295), (0, 0.415)])
ROTOR_HUB = (0, 0, -0.28)


def raft_water() -> Model:
    logs = join(_log(WIDTH - 0.05 * (index % 2)).moved(x=(index - 2) * WIDTH / LOGS) for index in range(LOGS))
    rope = extrude(rectangle(WIDTH + 0.01, 0.04), 0.1).moved(0, 0.21, -0.096).painted(CREAM)
    return [Part("body", logs + rope.around(2) + _float().moved(y=0.33).around(2) + _arrows())]


def raft_lava() -> Model:
    outline = rectangle(WIDTH, WIDTH, chamfer=0.12)
    rock = terrace(outline, [(0.04, -DEPTH), (0, -0.2), (0.02, -0.09)], FLAT, top=False)
    body = rock.painted(gradient(EMBER, BASALT_DARK, -DEPTH, -0.19), LUSTROUS)
    band = terrace(outline, [(0, -0.09), (0, -0.02), (0.015, 0), (0.055, 0)], FLAT, top=False)
    body += band.painted(gradient(IRON, STEEL_DARK, -0.09, 0), GLOSSY)
    body += sheet(inset(outline, 0.055), -0.012).painted(EMBER, GLOW)
    # Heat shows in the joints between the stones.
    hub = relief(circle(0.2, 4), 0.012, 0.008)
    quarter = [(0.012, 0.222), (0.222, 0.012), (0.395, 0.012), (0.395, 0.3), (0.3, 0.395), (0.012, 0.395)]
    stones = hub + relief(quarter, 0.012, 0.008).around(4)
    body += stones.moved(z=-0.012).painted(gradient(BASALT_DARK, BASALT, -0.8, 0.4, axis=1))
    clamp = extrude(rectangle(0.17, 0.14), 0.18, bevel=0.015).moved(0, 0.485, -0.177).painted(STEEL, GLOSSY)
    clamp += rivet(0.035, STEEL_LIGHT).scaled(z=0.3).moved(0, 0.485, 0.003)
    return [Part("body", body + clamp.turned(z=45).around(4) + _arrows())]


def raft_void() -> Model:
    outline = rectangle(WIDTH, WIDTH, chamfer=0.15)
    rim = terrace(outline, [(0.05, -0.1), (0, -0.07), (0, -0.02), (0.02, 0), (0.07, 0)], FLAT, top=False)
    body = rim.painted(gradient(GOLD_DARK, GOLD, -0.08, 0), LUSTROUS)
    body += sheet(inset(outline, 0.07)).painted(ENAMEL_BLUE, GLOSSY)
    body += lathe([(0.22, 0.003), (0.17, 0.003)], 12).painted(GOLD, LUSTROUS)
    body += lathe([(0.04, ROTOR_HUB[2]), (0.12, -0.17), (0.42, -0.09)], 8).painted(GOLD_DARK, GLOSSY)
    pod = lathe([(0.06, -0.13), (0.085, -0.03), (0.055, 0.004)], 6, SMOOTH).painted(GOLD_LIGHT, LUSTROUS)
    pod += sheet(circle(0.055, 6), 0.004).painted(LIFT_GLOW, GLOW)
    body += pod.moved(0.365, 0.365).around(4) + _arrows()
    return [Part("body", body), Part("rotor", _rotor().moved(*ROTOR_HUB), ROTOR_HUB, "body")]


def _arrows() -> Shape:
    border = sheet(inset(ARROW, -0.022), 0.006).painted(INK)
    return (border + sheet(ARROW, 0.01).painted(WHITE, GLOW)).around(4)


def _log(length: float) -> Shape:
    """Lies north to south, with a flat of its eight sides on top."""
    radius = WIDTH / LOGS / 2
    section = rectangle(2 * radius, 2 * radius, chamfer=0.055)
    rings = [[(x, y - radius, along) for x, y in section] for along in (-length / 2, length / 2)]
    log = loft(rings, bottom=True, top=True).turned(x=90).without_underside(0.9)
    log = log.painted(gradient(WOOD_GRAIN, WOOD_DARK, -0.08, 0))
    log = log.painted(gradient(WOOD_DARK, WOOD, -0.9, 0.9, axis=1), where=lambda face: face.normal.z > 0.9)
    return log.painted(WOOD_LIGHT, where=lambda face: abs(face.normal.y) > 0.9)


def _float() -> Shape:
    """A striped buoy that lies across the logs, and shows below their ends."""
    radius = 0.12
    profile = [(0, -0.48), (radius, -0.41), (radius, -0.14), (radius, 0.14), (radius, 0.41), (0, 0.48)]
    buoy = lathe(profile, 8).painted(DANGER, LUSTROUS)
    buoy = buoy.painted(WHITE, LUSTROUS, where=lambda face: abs(face.centre.z) < 0.1)
    return buoy.turned(y=90).moved(0, 0.04, radius - DEPTH)


def _rotor() -> Shape:
    """Long enough for its tips to show past the deck."""
    blade = sheet(symmetric([(0.025, 0), (0.09, 0.36), (0.055, 0.49)]))
    blade = blade.painted(gradient(STEEL_DARK, STEEL_LIGHT, 0.1, 0.45, axis=1), LUSTROUS)
    nose = lathe([(0, -0.04), (0.06, 0.01)], 6).painted(IRON, GLOSSY)
    return blade.turned(y=15).around(4) + nose
