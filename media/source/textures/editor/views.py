"""Icons for what the map shows, and which layers may change."""

from painting.shapes import Shape, arc, box, circle, leaf, polar, square, union
from textures.editor.pen import PEN, Icon, line, loop


def grid() -> Icon:
    bars = line((3, -9), (3, 9)).paired()
    return Icon(square(9, 1.5).outline(PEN) | bars | bars.turned(90))


def top_down() -> Icon:
    """An eye over the ground."""
    watcher = leaf(8.5, 5).turned(90) - circle(2.2).outline(0.9)
    ground = loop((-6, 2), (6, 2), (10, 10), (-10, 10)) | line((0, 2), (0, 10)) | line((-8, 6), (8, 6))
    return Icon(ground, watcher.moved(0, -6))


def fit() -> Icon:
    corner = line((-9, -4), (-9, -9), (-4, -9))
    return Icon(union(corner.turned(angle) for angle in (0, 90, 180, 270)), square(4, 1))


def eye() -> Icon:
    return Icon(leaf(10, 6.8).turned(90).outline(PEN), circle(3.4))


def eye_shut() -> Icon:
    lashes = union(line(polar(12, angle), polar(15.5, angle)) for angle in (141, 167, 193, 219))
    return Icon((arc(12, 125, 235, PEN) | lashes).moved(0, -10))


def _case() -> Shape:
    return box(-7, -1, 7, 10, 1.5)


def lock() -> Icon:
    shackle = arc(4, -90, 90, PEN).moved(0, -6) | line((4, -6), (4, -1)).paired()
    return Icon(shackle, _case().grown(PEN) - line((0, 3), (0, 6)).grown(0.3))


def unlock() -> Icon:
    shackle = arc(4, -90, 90, PEN).moved(6, -6) | line((2, -6), (2, -1)) | line((10, -6), (10, -4))
    return Icon(shackle | (_case().outline(PEN) | line((0, 3), (0, 6))).moved(-2, 0))


ICONS = {
    "grid": grid, "top_down": top_down, "fit": fit, "eye": eye, "eye_shut": eye_shut, "lock": lock,
    "unlock": unlock,
}
