"""Icons for the tools that change the map."""

from painting.shapes import Shape, arc, box, circle, curve, polygon, stroke, union
from textures.editor.pen import PEN, Icon, arrowhead, line, loop, solid


def _drop() -> Shape:
    return circle(2.6) | polygon([(-2.2, -1.4), (0, -5), (2.2, -1.4)])


def select() -> Icon:
    corner = line((-9, -7), (-9, -9), (-7, -9))
    dash = line((-2, -9), (0, -9))
    edges = [corner, corner.turned(90).moved(-2, 0), corner.turned(270).moved(0, -2), dash,
             dash.turned(270).moved(0, -2)]
    return Icon(union(edges), solid((0, 0), (10, 4), (5.5, 5.5), (4, 10)))


def brush() -> Icon:
    handle = stroke([(0, -11.5), (0, -0.5)], 1.4, 2.5) & box(-4, -14, 4, 1)
    tuft = polygon(curve((0, 2.2), (5, 2.2), (5.5, 9), (1.5, 13.5))
                   + curve((1.5, 13.5), (0, 10), (-3.6, 9.5), (-3.6, 6))
                   + curve((-3.6, 6), (-3.6, 3.5), (-2, 2.2), (0, 2.2)))
    return Icon(handle.turned(42), tuft.turned(42))


def straight_line() -> Icon:
    return Icon(line((-7, 7), (7, -7)) | circle(2.8).moved(-7, 7), circle(2.8).moved(7, -7))


def rectangle() -> Icon:
    return Icon(box(-9, -7, 9, 7, 1).outline(PEN))


def filled_rectangle() -> Icon:
    return Icon(rectangle().main, box(-7, -5, 7, 5, 0.5))


def fill() -> Icon:
    bucket = loop((-2, -7), (6, 1), (-2, 9), (-10, 1)) | line((-2, -7), (-5, -10))
    return Icon(bucket | solid((-9, 2), (5, 2), (-2, 9)), _drop().moved(8.4, 7.5))


def eraser() -> Icon:
    body = line((-4, -3), (2, -9), (10, -1), (4, 5))
    rubber = solid((-4, -3), (4, 5), (0, 9), (-5, 9), (-10, 3.5))
    return Icon(body | line((0, 9), (9, 9)), rubber)


def picker() -> Icon:
    tube = line((2.8, -3), (2.8, 7), (0, 10.5), (0, 12)).paired()
    bulb = box(-3.3, -13, 3.3, -3, 3.3) | line((-5, -3.5), (5, -3.5))
    return Icon(tube.turned(45), bulb.turned(45))


def _arrow() -> Shape:
    return line((0, 8), (0, -4)) | arrowhead().moved(0, -4.5)


def raise_ground() -> Icon:
    stack = box(-10, -9, -1, 9, 0.5).outline(PEN) | line((-10, -3), (-1, -3)) | line((-10, 3), (-1, 3))
    return Icon(stack, _arrow().moved(7, 0))


def lower_ground() -> Icon:
    return Icon(box(-10, 3, -1, 9, 0.5).outline(PEN), _arrow().turned(180).moved(7, 0))


def wire() -> Icon:
    dot = circle(3.2).moved(-7.5, 7.5)
    bend = line(*curve((-8, 6), (-8, -3), (-7, -7), (-1, -7)))
    return Icon(dot | circle(3.2).moved(8, -7), bend - dot | arrowhead().turned(90).moved(-1.5, -7))


def turn() -> Icon:
    return Icon(arc(8, 115, 400, PEN).moved(0, 1), arrowhead().scaled(1.2).turned(135).moved(5, -5))


def _mirror(angle: float) -> Icon:
    axis = union(line((0, y - 1), (0, y + 1)) for y in (-9, -3, 3, 9))
    corners = [(4, 0), (10, -6), (10, 6)]
    return Icon((axis | loop(*corners).mirrored()).turned(angle), solid(*corners).turned(angle))


def mirror_across() -> Icon:
    return _mirror(0)


def mirror_down() -> Icon:
    return _mirror(90)


def stamp() -> Icon:
    handle = circle(4).moved(0, -7) | box(-2, -6, 2, 1) | box(-9, 0, 9, 6, 2)
    return Icon(handle, line((-7, 9), (7, 9)))


ICONS = {
    "select": select, "brush": brush, "line": straight_line, "rectangle": rectangle,
    "filled_rectangle": filled_rectangle, "fill": fill, "eraser": eraser, "picker": picker,
    "raise": raise_ground, "lower": lower_ground, "wire": wire, "turn": turn,
    "mirror_across": mirror_across, "mirror_down": mirror_down, "stamp": stamp,
}
