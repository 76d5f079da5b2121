"""Things that heroes pick up and carry. Each takes its piece's colour."""

from math import atan2, cos, degrees

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle, rosette
from modelling.paint import WHITE, Material, gradient
from modelling.shape import FLAT, SMOOTH, Face, Shape
from modelling.solids import at_height, lathe, loft, sheet, terrace, torus, tube
from models.details import line, relief
from models.items import hovering
from models.locks import key_face
from models.palette import CREAM, GOLD, GOLD_LIGHT, INK, LUSTROUS, TINT_DEEP, TINT_SHADE, WOOD_GRAIN

# On the floor in front, where it neither turns with the item nor is hidden by it.
SYMBOL_PLACE = (0, -0.3, 0.01)
TREASURE = Material("tint_treasure", roughness=0.25, glow=0.45)


def key() -> Model:
    shape = key_face().painted(gradient(TINT_DEEP, WHITE, 0, 0.04), TREASURE)
    collar = relief(rectangle(0.2, 0.065), 0.06, 0.012).moved(y=-0.025).painted(CREAM, LUSTROUS)
    return _flat((shape + collar).turned(z=35))


def card() -> Model:
    face = terrace(rectangle(0.62, 0.44, chamfer=0.05), [(0, 0), (0.008, 0.02), (0.03, 0.028)], FLAT)
    face = face.painted(CREAM, LUSTROUS).painted(WHITE, TREASURE, where=_is_top)
    marks = sheet(rectangle(0.56, 0.08)).moved(y=0.105).painted(INK)
    marks += sheet(rectangle(0.15, 0.13, chamfer=0.025)).moved(-0.16, -0.07).painted(GOLD_LIGHT, LUSTROUS)
    for y, end in [(-0.035, 0.23), (-0.11, 0.13)]:
        marks += line([(-0.03, y), (end, y)], 0.04).painted(CREAM, LUSTROUS)
    return _flat((face + marks.moved(z=0.032)).turned(z=14))


def gem() -> Model:
    girdle = at_height(circle(0.3, 8), 0.06)
    table = at_height(circle(0.18, 8), 0.2)
    stone = loft([[(0, 0, -0.32)] * 8, girdle, table], FLAT, top=True).painted(WHITE, TREASURE)
    # Facets of unequal shade sparkle as it turns.
    stone = stone.painted(TINT_DEEP, TREASURE, where=lambda face: _bearing(face) // 45 % 2 == 1)
    stone = stone.painted(WHITE, TREASURE, where=_is_top)
    edge = lathe([(0.304, 0.05), (0.292, 0.075)], 8, FLAT).painted(WHITE, LUSTROUS)
    glint = sheet(rosette([0.13, 0.035], 4), 0.204).painted(WHITE, LUSTROUS)
    return _item((stone + edge + glint).turned(x=-18))


def coin() -> Model:
    """A gaming chip with a hole, so that nobody takes it for one of the coins that open exits."""
    sides = 12
    chip = lathe([(0.29, 0), (0.275, 0.045), (0.2, 0.045)], sides).painted(WHITE, TREASURE)
    chip = chip.painted(CREAM, LUSTROUS, where=lambda face: _bearing(face) // 30 % 2 == 1)
    field = lathe([(0.2, 0.045), (0.185, 0.025), (0.085, 0.025), (0.07, 0)], sides, FLAT)
    field = field.painted(TINT_DEEP, TREASURE).painted(WHITE, TREASURE, where=_is_top)
    return _flat(chip + field)


def note() -> Model:
    """A scroll, hanging open between two rollers."""
    page = sheet(rectangle(0.42, 0.5), 0.012).painted(CREAM, LUSTROUS)
    for y, end in [(0.14, 0.15), (0.06, 0.1), (-0.02, 0.0)]:
        page += line([(-0.15, y), (end, y)], 0.034).moved(z=0.016).painted(WOOD_GRAIN)
    seal = relief(rosette([0.095, 0.078], 6), 0.02, 0.012).moved(0.09, -0.11, 0.012).painted(WHITE, TREASURE)
    roller = lathe([(0, -0.28), (0.06, -0.25), (0.06, 0.25), (0, 0.28)], 6).turned(y=90)
    rollers = roller.moved(y=0.27).around(2).without(lambda face: face.centre.z < -0.01)
    return _flat((page + seal + rollers.painted(WHITE, TREASURE)).turned(z=-10))


def pouch() -> Model:
    def gathered(point: Vector) -> Vector:
        pleat = 1 + max(point.z, 0) * 0.8 * cos(5 * atan2(point.x, point.y))
        return Vector((point.x * pleat, point.y * pleat, point.z))

    profile = [(0, -0.28), (0.19, -0.26), (0.275, -0.14), (0.24, 0.02), (0.085, 0.15), (0.17, 0.29)]
    bag = lathe(profile, 10, SMOOTH).painted(gradient(TINT_SHADE, WHITE, -0.28, 0), TREASURE)
    mouth = lathe([(0.17, 0.29), (0, 0.2)], 10).painted(gradient(INK, TINT_DEEP, 0.2, 0.29), TREASURE)
    cord = torus(0.105, 0.032, 8, 4).moved(z=0.145)
    cord += tube([(0.02, -0.12, 0.14), (0.07, -0.235, 0.05), (0.1, -0.285, -0.07)], [0.02, 0.022, 0.036], 4,
                 capped=True).mirrored()
    return _item(((bag + mouth).warped(gathered, SMOOTH) + cord.painted(GOLD, LUSTROUS)).turned(x=-15))


def _is_top(face: Face) -> bool:
    return bool(face.normal.z > 0.99)


def _bearing(face: Face) -> float:
    return degrees(atan2(face.centre.y, face.centre.x))


def _flat(face: Shape) -> Model:
    """Stands a shape up, backed by its own reflection."""
    return _item((face + face.scaled(z=-1)).turned(x=90))


def _item(shape: Shape) -> Model:
    return [*hovering(shape), Part("symbol", pivot=SYMBOL_PLACE)]


ITEMS = [key, card, gem, coin, note, pouch]
