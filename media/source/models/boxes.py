"""The boxes that heroes push, and the debris that they break into."""

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import rectangle
from modelling.paint import GLOSSY, WHITE, Colour, gradient, mix, shade
from modelling.shape import FLAT, Shape
from modelling.solids import at_height, box, extrude, loft, sheet, terrace
from models.details import relief, rivet, spot
from models.palette import IRON, STEEL, STEEL_DARK, STEEL_LIGHT, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT

WIDTH = 0.84
# A floating box is a bridge, so its top is flat at this height.
HEIGHT = 0.72


def wood_box() -> Model:
    bevel, border = 0.025, 0.085
    top = _panel(WIDTH, bevel, border, 0.03, WOOD_DARK, WOOD_GRAIN) + _planks(WIDTH - 0.22, 4, on_top=True)
    top += rivet(0.024, STEEL_LIGHT).scaled(z=0.3).moved(0.352, 0.352).around(4)
    brace = relief(rectangle(0.76, 0.11), 0.02, 0.012).turned(z=38).moved(z=-0.016)
    side = _panel(HEIGHT, bevel, border, 0.04, WOOD_DARK, WOOD_GRAIN)
    side += _planks(HEIGHT - 0.22, 3).moved(z=-0.01) + brace.painted(mix(WOOD_DARK, WOOD, 0.3))
    side += _in_corners(spot(0.048, 0.048, 4).moved(z=0.004).painted(STEEL_LIGHT, GLOSSY), 0.352, 0.292)
    return [Part("body", _cased(top, side, bevel, mix(WOOD_DARK, WOOD, 0.6)))]


def steel_box() -> Model:
    bevel, border = 0.045, 0.1
    frame = mix(STEEL_DARK, STEEL, 0.35)
    sheen = gradient(STEEL, STEEL_LIGHT, -0.4, 0.2, axis=1)
    plate = relief(rectangle(0.53, 0.53), 0.016, 0.02).moved(z=-0.03).painted(sheen, GLOSSY)
    cross = relief(rectangle(0.6, 0.075), 0.014, 0.018).moved(z=-0.014).painted(STEEL_DARK, GLOSSY)
    top = _panel(WIDTH, bevel, border, 0.03, frame, IRON) + plate
    top += cross.turned(z=45) + cross.turned(z=-45).moved(z=-0.001)
    stud = rivet(0.036, WHITE, 5).scaled(z=0.25)
    top += (stud.moved(0.325, 0.325) + stud.moved(0, 0.325)).around(4)
    slab = sheet(rectangle(0.52, 0.18), -0.012).painted(sheen, GLOSSY)
    side = _panel(HEIGHT, bevel, border, 0.03, frame, IRON) + slab.moved(y=0.105) + slab.moved(y=-0.105)
    side += _in_corners(spot(0.075, 0.075, 4).moved(z=0.004).painted(STEEL_LIGHT, GLOSSY), 0.325, 0.265)
    return [Part("body", _cased(top, side, bevel, STEEL))]


def plank() -> Model:
    splintered = [(-0.25, -0.07), (0.2, -0.07), (0.25, -0.03), (0.19, 0.0), (0.23, 0.07), (-0.25, 0.07)]
    board = extrude(splintered, 0.06, bevel=0.01, bottom=True).moved(z=-0.03)
    return [Part("body", board.painted(gradient(WOOD, WOOD_LIGHT, -0.25, 0.25, axis=0)))]


def scrap() -> Model:
    sections = [(-0.15, 0.07, 0.04), (-0.05, 0.12, -0.025), (0.06, 0.11, -0.025), (0.15, 0.04, 0.045)]
    rings = [[Vector(point) + Vector((0, lift, 0)) for point in at_height(rectangle(2 * half, 0.025), along)]
             for along, half, lift in sections]
    plate = loft(rings, FLAT, bottom=True, top=True).turned(x=90)
    bolt = rivet(0.03, STEEL_LIGHT).moved(z=-0.013)
    return [Part("body", plate.painted(STEEL, GLOSSY) + bolt.moved(x=0.055).mirrored())]


def _cased(top: Shape, side: Shape, bevel: float, edge_colour: Colour) -> Shape:
    """A box from a top and a side, both modelled lying on Z = 0, joined by bevelled edges."""
    block = box(WIDTH, WIDTH, HEIGHT, bevel).without_underside(0.9)
    edges = block.without(lambda face: any(abs(axis) > 0.99 for axis in face.normal))
    sides = side.turned(x=90).moved(y=-WIDTH / 2).around(4)
    return (edges.painted(edge_colour, GLOSSY) + sides).moved(z=HEIGHT / 2) + top.moved(z=HEIGHT)


def _panel(height: float, bevel: float, border: float, depth: float, frame: Colour, back: Colour) -> Shape:
    """One face of a box: a frame round a recess."""
    outline = rectangle(WIDTH - 2 * bevel, height - 2 * bevel)
    panel = terrace(outline, [(0, 0), (border, 0), (border, -depth)], FLAT).painted(frame)
    return panel.painted(back, where=lambda face: face.centre.z < -depth * 0.9)


def _planks(span: float, count: int, on_top: bool = False) -> Shape:
    length, width = WIDTH - 0.22, span / count
    planks = Shape()
    for index in range(count):
        flip = (-1) ** index
        paint = gradient(WOOD_LIGHT, WOOD, -0.35 * flip, (0.5 + 0.3 * (index % 3)) * flip, axis=0)
        if on_top:
            board = relief(rectangle(length, width - 0.012), 0.016, 0.01).painted(paint)
            streak = spot(0.26, 0.016, 4).moved(z=0.018).painted(shade(WOOD, 0.75))
            board += streak.moved(0.11 * flip, 0.026) + streak.moved(-0.04 * index * flip, -0.028)
        else:
            board = sheet(rectangle(length, width - 0.024), 0.016).painted(paint)
        planks += board.moved(0, (index + 0.5) * width - span / 2, -0.028)
    return planks


def _in_corners(shape: Shape, x: float, y: float) -> Shape:
    return (shape.moved(x, y) + shape.moved(x, -y)).mirrored()
