"""Gems, and the trays that they and blocks are played in. Each lies flat, centred on its cell."""

from math import atan2, cos, radians

from modelling.model import Model, Part
from modelling.outlines import Outline, circle, polar, rectangle, rosette, symmetric
from modelling.paint import GLOW, WHITE, Colour, Material, gradient, mix, rgb, shade
from modelling.shape import FLAT, Face, Shape, join
from modelling.solids import at_height, dome, loft, sheet, terrace
from models import blocks
from models.palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, LUSTROUS

CUT = Material("cut", roughness=0.2, glow=0.62)
METAL = Material("tint_metal", roughness=0.25, glow=0.6)
PLAIN = Material("tint_plain", roughness=1, glow=1)
ROCK = Material("rock", roughness=0.9, glow=0.35)

# Facets are painted as if lit from here, so that a gem sparkles under any theme's light.
GLINT_BEARING = radians(125)
BED_HEIGHT = 0.2
# From its middle to its side. Any more, and a rail cuts through what stands beside the tray.
RAIL_REACH = 0.1
BED = rgb(0x241A45)
BED_GLOW = rgb(0x45388C)


def _oval(width: float, depth: float, sides: int) -> Outline:
    return [(x * width, y * depth) for x, y in circle(1, sides)]


def _triangle() -> Outline:
    corners = [polar(0.47, 90 + 120 * corner + side) for corner in range(3) for side in (-9, 9)]
    return [(x, y - 0.08) for x, y in corners]


GEM_CUTS: list[tuple[Outline, int]] = [
    (rectangle(0.72, 0.72, chamfer=0.15), 0xF0263C),
    ([(0, 0.47), (-0.37, 0), (0, -0.47), (0.37, 0)], 0xFFD21E),
    (rectangle(0.56, 0.86, chamfer=0.17), 0x1FCF5E),
    (circle(0.41, 12), 0x2B8CFF),
    (_triangle(), 0xC44DFF),
    (rosette([0.47, 0.27], 5), 0xEAF4FF),
    (circle(0.44, 6), 0xFF8419),
    (symmetric([(0, -0.42), (0.4, 0.04), (0.4, 0.24), (0.22, 0.39), (0, 0.22)]), 0xFF7DBE),
    (symmetric([(0, -0.43), (0.22, -0.36), (0.33, -0.16), (0.24, 0.1), (0, 0.47)]), 0x22DCDC),
    (_oval(0.46, 0.27, 8), 0xA9713C),
]


def _facet_colour(colour: Colour, face: Face, brightness: float) -> Colour:
    light = cos(atan2(face.normal.y, face.normal.x) - GLINT_BEARING) * 0.5 + brightness
    return mix(colour, WHITE, light * light * 0.9) if light > 0 else shade(colour, 1 + light)


def _faceted(shape: Shape, colour: Colour, brightness: float) -> Shape:
    return join(Shape((face,)).painted(_facet_colour(colour, face, brightness), CUT) for face in shape.faces)


def _ring(outline: Outline, size: float, height: float) -> list[tuple[float, float, float]]:
    return [(x * size, y * size, height) for x, y in outline]


def gem(kind: int) -> Shape:
    outline, code = GEM_CUTS[kind]
    colour = rgb(code)
    girdle = _faceted(loft([_ring(outline, 1, 0.04), _ring(outline, 0.8, 0.2)], FLAT), colour, -0.22)
    crown = _faceted(loft([_ring(outline, 0.8, 0.2), _ring(outline, 0.5, 0.3)], FLAT), colour, 0.16)
    table = sheet([(x * 0.5, y * 0.5) for x, y in outline], 0.3).painted(mix(colour, WHITE, 0.08), CUT)
    glint = sheet(rosette([0.11, 0.025], 4), 0.305).moved(-0.1, 0.09).painted(WHITE, CUT)
    return girdle + crown + table + glint


def stone() -> Shape:
    """A lopsided crag with no flat top, so that it passes for neither a gem nor a die."""
    foot = [(0.46, -0.2), (0.42, 0.26), (0.12, 0.45), (-0.3, 0.38), (-0.47, -0.02), (-0.33, -0.4),
            (0.16, -0.45)]
    heights = (0.2, 0.27, 0.22, 0.33, 0.24, 0.28, 0.19)
    shoulder = [(x * 0.72 - y * 0.14, y * 0.72 + x * 0.14, z) for (x, y), z in zip(foot, heights)]
    rock = loft([at_height(foot, 0), shoulder, [(-0.07, 0.05, 0.42)] * len(foot)], FLAT)
    grey = rgb(0x968E8C)
    return join(Shape((face,)).painted(shade(grey, 0.8 + 0.6 * face.normal.y - 0.5 * face.normal.x), ROCK)
                for face in rock.faces)


def ghost() -> Shape:
    """A dim footprint of a block."""
    footprint = sheet(rectangle(0.9, 0.9, chamfer=0.12), 0.02)
    return footprint.painted(gradient(rgb(0x70649E), rgb(0x9488C8), -0.45, 0.45, axis=1), PLAIN)


def cursor() -> Shape:
    corner = sheet([(0.53, 0.53), (0.2, 0.53), (0.2, 0.44), (0.44, 0.44), (0.44, 0.2), (0.53, 0.2)], 0.3)
    return corner.around(4).painted(WHITE, PLAIN)


def square() -> Shape:
    """Stretched, it is a bed that glows at its edges. On every other cell, those edges make a grid."""
    middle = rectangle(0.84, 0.84)
    edge = loft([at_height(rectangle(1, 1), 0), at_height(middle, 0)], FLAT)
    edge = edge.painted(lambda point: BED_GLOW if abs(point.x) > 0.49 else BED, GLOW)
    return edge + sheet(middle).painted(WHITE, PLAIN)


def rail() -> Shape:
    """One cell long, from west to east; the game stretches it. The bed hides its plinth on the inner side."""
    def strip(profile: Outline) -> Shape:
        return loft([[(x, y, z) for y, z in profile] for x in (-0.5, 0.5)], FLAT).without_underside()

    plinth = strip(symmetric([(RAIL_REACH, 0), (RAIL_REACH, 0.27)]))
    beam = strip(symmetric([(RAIL_REACH, 0.27), (RAIL_REACH, 0.36), (0.055, 0.42)]))
    sheen = sheet(rectangle(1, 0.04), 0.424).painted(CREAM, LUSTROUS)
    return (plinth.painted(gradient(GOLD_DARK, GOLD, 0.05, 0.22), LUSTROUS) + sheen +
            beam.painted(gradient(shade(WHITE, 0.3), WHITE, 0.22, 0.4), METAL))


def post() -> Shape:
    body = terrace(rectangle(0.25, 0.25, chamfer=0.05), [(0, 0), (0, 0.47), (0.025, 0.5)], FLAT)
    body = body.painted(gradient(GOLD_DARK, mix(GOLD, GOLD_LIGHT, 0.3), 0.25, 0.5), LUSTROUS)
    return body + dome(0.1, 8, 2).moved(z=0.5).painted(gradient(rgb(0xC2245C), rgb(0xFF8FB0), 0.5, 0.6), CUT)


def parts() -> Model:
    gems = [Part(f"gem{kind}", gem(kind)) for kind in range(len(GEM_CUTS))]
    others = [Part(make.__name__, make()) for make in (square, stone, ghost, cursor, rail, post)]
    return [*gems, *others, *blocks.parts()]


def bed() -> Model:
    """One cell of a tray, which is what the editor's pointer hits."""
    return [Part("body", terrace(rectangle(1, 1), [(0, 0), (0, BED_HEIGHT)], FLAT).painted(WHITE, PLAIN))]
