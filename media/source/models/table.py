"""The parts of a card table, which the game assembles at any size round a felt at height 0."""

from modelling.model import Model, Part
from modelling.outlines import rectangle, symmetric
from modelling.paint import Material, gradient, radial, rgb
from modelling.shape import Shape
from modelling.solids import dome, lathe, loft, sheet, terrace
from models.palette import GOLD, GOLD_DARK, GOLD_LIGHT, LUSTROUS

VARNISH = Material("varnish", roughness=0.4, glow=0.2)
CLOTH = Material("tint", roughness=1)
WALNUT_LIGHT = rgb(0xC97E3E)
WALNUT = rgb(0x9C5428)
WALNUT_DARK = rgb(0x63301C)
UNDERSIDE = -0.16
FLOOR = -0.55
FELT_PATCHES = 6


def rail() -> Shape:
    """One cell long, from west to east. The game stretches it, so all its detail is in the profile."""
    apron = [(0, UNDERSIDE), (0.09, UNDERSIDE), (0.096, -0.145), (0.082, -0.125), (0.082, -0.035)]
    top = [(0.1, -0.02), (0.1, 0.015), (0.088, 0.04), (0.06, 0.055), (0.03, 0.06), (0.018, 0.06), (0, 0.06)]
    profile = symmetric(apron + top)
    wood = loft([[(x, y, z) for y, z in profile] for x in (-0.5, 0.5)], crease=40)
    wood = wood.painted(gradient(WALNUT, WALNUT_LIGHT, -0.02, 0.06), VARNISH)
    wood = wood.painted(gradient(WALNUT, WALNUT_DARK, UNDERSIDE, -0.03), VARNISH,
                        where=lambda face: face.centre.z < -0.02)
    inlay = gradient(GOLD_DARK, GOLD, 0, 0.1)
    return wood.painted(inlay, VARNISH, where=lambda face: face.centre.z > 0 and abs(face.centre.y) < 0.018)


def corner() -> Shape:
    outline = rectangle(0.3, 0.3, chamfer=0.045)
    block = terrace(outline, [(0.05, -0.175), (0, -0.165), (0, -0.135), (0.012, -0.12), (0.012, 0.02)])
    cap = terrace(outline, [(0.012, 0.01), (0, 0.015), (0, 0.055), (0.02, 0.075), (0.045, 0.075)], top=False)
    panel = terrace(outline, [(0.045, 0.075), (0.052, 0.066)])
    stud = dome(0.062, 10, 2).scaled(z=0.35).moved(z=0.066)
    brass = (cap + stud).painted(gradient(GOLD_DARK, GOLD_LIGHT, 0.02, 0.1), LUSTROUS)
    wood = block.painted(gradient(WALNUT_LIGHT, WALNUT_DARK, -0.22, 0.06), VARNISH)
    return wood + brass + panel.painted(GOLD_DARK, LUSTROUS)


def leg() -> Shape:
    foot = lathe([(0, FLOOR), (0.06, FLOOR), (0.076, -0.525), (0.055, -0.495)])
    ankle = [(0.05, -0.495), (0.055, -0.46), (0.075, -0.445), (0.058, -0.425)]
    bulb = [(0.08, -0.37), (0.11, -0.305), (0.1, -0.265), (0.062, -0.235)]
    collar = [(0.095, -0.215), (0.075, -0.195), (0.105, -0.18), (0.105, UNDERSIDE)]
    wood = lathe(ankle + bulb + collar, crease=60)
    wood = wood.painted(gradient(WALNUT_LIGHT, WALNUT_DARK, -0.5, -0.1), VARNISH)
    return wood + foot.painted(gradient(GOLD_DARK, GOLD, FLOOR, -0.5), LUSTROUS)


def felt() -> Shape:
    """One cell square, and lit by a lamp over its middle. It takes the table's tint."""
    patch = sheet(rectangle(1 / FELT_PATCHES, 1 / FELT_PATCHES))
    places = [(number + 0.5) / FELT_PATCHES - 0.5 for number in range(FELT_PATCHES)]
    cloth = sum((patch.moved(x, y) for x in places for y in places), Shape())
    return cloth.painted(radial(rgb(0xFFFFFF), rgb(0x9C9C9C), 0.75), CLOTH)


def parts() -> Model:
    return [Part(make.__name__, make()) for make in (felt, rail, corner, leg)]
