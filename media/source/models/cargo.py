"""Crates and their goals, which bear the same compass rose."""

from modelling.model import Model, Part
from modelling.occlusion import occlude
from modelling.outlines import Outline, circle, inset, rectangle, rosette, symmetric
from modelling.paint import GLOSSY, GLOW, TINT, TINT_GLOW, WHITE, Material, gradient, rgb
from modelling.shape import FLAT, Shape, join, mesh
from modelling.solids import at_height, extrude, lathe, loft, sheet, terrace, tube
from models.boxes import HEIGHT, WIDTH
from models.details import relief, rivet
from models.palette import (CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, INK, IRON, LUSTROUS, STEEL_LIGHT, TINT_DEEP,
                            TINT_SHADE)

LID_RECESS = 0.03
GOAL_HEIGHT = 0.024
# Leaves room for a colour's symbol, which is laid over the jewel.
JEWEL_RADIUS = 0.185

IVORY = rgb(0xF3EBDA)
HAZARD_YELLOW = rgb(0xFFD91F)
SLAT_SHADE = rgb(0xB4B4B4)
# Partly unlit, so that a lid is brighter than the sides below it.
LACQUER = Material("tint_lacquer", roughness=0.4, glow=0.3)


def crate() -> Model:
    """Occluded here, and only its body, since the fittings are seldom shown and must leave no shadow."""
    body = occlude(_lid() + _hull() + _corner_guard().around(4), strength=0.6)
    return [Part("body", body), Part("symbol", pivot=(0, 0, HEIGHT), parent="body"),
            Part("shunter", _buffer().around(4), parent="body"), Part("anchor", _irons(), parent="body")]


def goal() -> Model:
    """The brackets lie in the very corners of the cell, where a crate leaves them in view."""
    bracket = [(0.495, 0.2), (0.495, 0.495), (0.2, 0.495), (0.2, 0.385), (0.33, 0.385), (0.385, 0.33),
               (0.385, 0.2)]
    brackets = _inlay(bracket, GOAL_HEIGHT).around(4)
    field = _inlay(circle(0.385, 20), 0.008)
    rose = _rose(0.45, GOAL_HEIGHT - 0.008, GLOW).moved(z=0.008)
    return [Part("body", brackets + field + rose), Part("symbol", pivot=(0, 0, GOAL_HEIGHT), parent="body")]


def _inlay(outline: Outline, height: float) -> Shape:
    """Tinted, with a dark edge that sets it off from any floor."""
    edge = terrace(outline, [(0, 0.003), (0.016, height)], FLAT, top=False).painted(TINT_DEEP, TINT)
    return edge + sheet(inset(outline, 0.016), height).painted(WHITE, TINT_GLOW)


def _rose(reach: float, height: float, metal: Material) -> Shape:
    """Eight points round a tinted jewel. Its facets are painted, since so low a relief casts no shade."""
    points = _point(reach, 0.125, height * 0.7, metal)
    points += _point(reach * 0.8, 0.09, height * 0.5, metal).turned(z=45)
    setting = lathe([(JEWEL_RADIUS + 0.024, height * 0.7), (JEWEL_RADIUS, height)], 8, FLAT)
    girdle = at_height(circle(JEWEL_RADIUS, 8), height * 0.8)
    table = at_height(circle(JEWEL_RADIUS * 0.55, 8), height)
    jewel = loft([girdle, table], FLAT, top=True).painted(WHITE, TINT_GLOW)
    jewel = jewel.painted(TINT_SHADE, TINT_GLOW, where=lambda face: face.centre.xy.length > 0.01)
    jewel = jewel.painted(TINT_DEEP, TINT_GLOW, where=lambda face: face.centre.y - face.centre.x < -0.01)
    glint = sheet(rosette([0.075, 0.022], 4), height + 0.001).painted(CREAM, GLOW)
    return points.around(4) + setting.painted(GOLD, metal) + jewel + glint


def _point(reach: float, half_width: float, height: float, metal: Material) -> Shape:
    root = JEWEL_RADIUS * 0.72
    facet = mesh([[(0, root, height), (half_width, root, 0.003), (0, reach, 0.003)]])
    return facet.painted(GOLD, metal) + facet.scaled(x=-1).painted(CREAM, metal)


def _lid() -> Shape:
    outline = rectangle(WIDTH - 0.02, WIDTH - 0.02)
    steps = [(0, -0.13), (0, -0.03), (0.02, -0.008), (0.06, -0.008), (0.07, -LID_RECESS)]
    frame = terrace(outline, steps, top=False).painted(WHITE, LACQUER)
    backing = sheet(inset(outline, 0.06), -LID_RECESS - 0.01).painted(INK)
    slat = relief(rectangle(0.7, 0.172), 0.01, 0.008).painted(SLAT_SHADE, LACQUER)
    slats = join(slat.moved(0, (row - 1.5) * 0.174, -LID_RECESS - 0.01) for row in range(4))
    rose = _rose(0.39, LID_RECESS - 0.001, LUSTROUS).moved(z=-LID_RECESS)
    return (frame + backing + slats + rose).moved(z=HEIGHT)


def _hull() -> Shape:
    outline = rectangle(WIDTH - 0.02, WIDTH - 0.02)
    foot = terrace(outline, [(0, 0), (0, 0.09), (0.035, 0.11)], FLAT, top=False).painted(WHITE, TINT)
    walls = terrace(outline, [(0.035, 0.1), (0.035, HEIGHT - 0.1)], FLAT, top=False).painted(TINT_DEEP, TINT)
    rib = relief(rectangle(0.17, 0.48), 0.025, 0.025).painted(WHITE, TINT)
    ribs = join(rib.moved(x=x) for x in (-0.19, 0, 0.19))
    return foot + walls + ribs.turned(x=90).moved(0, 0.045 - WIDTH / 2, 0.35).around(4)


def _corner_guard() -> Shape:
    edge = WIDTH / 2
    outline = [(edge, 0.24), (edge, edge - 0.04), (edge - 0.04, edge), (0.24, edge), (0.24, 0.335),
               (0.335, 0.24)]
    cap = extrude(outline, 0.16, bevel=0.014).moved(z=HEIGHT - 0.16)
    post = loft([at_height(inset(outline, 0.006), z) for z in (0, HEIGHT - 0.16)], FLAT)
    post = post.without(lambda face: face.normal.x + face.normal.y < -1.2)
    stud = rivet(0.03, GOLD_DARK, 4).scaled(z=0.2).moved(0.342, 0.342, HEIGHT)
    return cap.painted(IVORY, LUSTROUS) + post.painted(IVORY, GLOSSY) + stud


def _buffer() -> Shape:
    """On the north side: a bumper on a dark ram, with two chevrons that point to it."""
    ram = extrude(symmetric([(0.075, 0.18), (0.19, 0.24), (0.19, 0.45)]), 0.1).moved(z=HEIGHT - 0.097)
    chevron = symmetric([(0, 0.06), (0.15, -0.02), (0.15, 0.045), (0, 0.125)])
    chevrons = join(sheet(chevron, HEIGHT + 0.008).moved(y=y) for y in (0.21, 0.315))
    pad = extrude(rectangle(0.6, 0.085), 0.24, bevel=0.02).moved(0, 0.455, HEIGHT - 0.27)
    stripe = sheet([(-0.09, -0.1), (0.01, -0.1), (0.09, 0.1), (-0.01, 0.1)])
    stripes = join(stripe.moved(x=x) for x in (-0.2, 0, 0.2)).turned(x=-90).moved(0, 0.5, HEIGHT - 0.16)
    return (ram + stripes).painted(INK) + (chevrons + pad).painted(HAZARD_YELLOW, LUSTROUS)


def _irons() -> Shape:
    """Straps that cross the lid from corner to corner, and run down to feet on the floor."""
    strap = extrude(rectangle(0.14, 0.42), 0.04, bevel=0.012).moved(0, 0.4, HEIGHT - 0.02)
    strap += extrude(rectangle(0.14, 0.06), HEIGHT - 0.01).moved(y=0.58)
    bolt = rivet(0.04, STEEL_LIGHT)
    foot = relief(rectangle(0.36, 0.36), 0.08, 0.012).moved(0.32, 0.32).painted(IRON, GLOSSY)
    foot += bolt.moved(0.455, 0.25, 0.08) + bolt.moved(0.25, 0.455, 0.08)
    collar = lathe([(0.26, -0.02), (0.25, 0.022), (0.19, 0.022)], 8, FLAT).moved(z=HEIGHT)
    strap = strap.painted(IRON, GLOSSY) + bolt.scaled(z=0.4).moved(0, 0.48, HEIGHT + 0.02)
    corner = strap.turned(z=45) + foot
    belt = terrace(rectangle(WIDTH, WIDTH), [(-0.012, 0.3), (-0.012, 0.42), (0.04, 0.43)], FLAT, top=False)
    lock = _padlock().turned(x=72).moved(0, -0.46, 0.5)
    return corner.around(4) + (collar + belt).painted(IRON, GLOSSY) + lock


def _padlock() -> Shape:
    case = relief(rectangle(0.38, 0.29, chamfer=0.05), 0.05, 0.02).painted(INK)
    case = case.painted(gradient(GOLD, GOLD_LIGHT, -0.1, 0.2, 1), LUSTROUS, lambda face: face.normal.z > 0.99)
    keyhole = symmetric([(0.035, -0.085), (0.018, -0.005), (0.045, 0.035), (0.025, 0.08)])
    bow = [(-0.105, 0.12, 0.02), (-0.105, 0.24, 0.02), (-0.05, 0.31, 0.02), (0.05, 0.31, 0.02),
           (0.105, 0.24, 0.02), (0.105, 0.12, 0.02)]
    shackle = tube(bow, 0.036, sides=4).painted(STEEL_LIGHT, LUSTROUS)
    return case + sheet(keyhole, 0.053).painted(INK) + shackle
