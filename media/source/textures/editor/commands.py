"""Icons for files, history, lists and trying a level."""

from painting.shapes import Shape, arc, box, circle, square, union
from textures.editor.pen import PEN, Icon, line, loop, solid


def _plus(reach: float) -> Shape:
    return line((-reach, 0), (reach, 0)) | line((0, -reach), (0, reach))


def new() -> Icon:
    page = loop((-8, -10), (3, -10), (8, -5), (8, 10), (-8, 10))
    return Icon(page, _plus(4).moved(0, 1))


def open_file() -> Icon:
    back = line((-10, 8), (-10, -8), (-4, -8), (-2, -5), (7, -5), (7, -4))
    return Icon(back, solid((-9, 8), (-5, 0), (10.5, 0), (7, 8)))


def save() -> Icon:
    disk = loop((-9, -9), (5, -9), (9, -5), (9, 9), (-9, 9))
    return Icon(disk | box(-5, -9, 3, -3, 1), box(-5, 0, 5, 6, 1))


def folder() -> Icon:
    return Icon(loop((-10, -8), (-3, -8), (-1, -5), (10, -5), (10, 8), (-10, 8)) | line((-10, -1), (10, -1)))


def settings() -> Icon:
    teeth = union(box(-2.2, -10.5, 2.2, 10.5, 1).turned(angle) for angle in (0, 45, 90, 135))
    return Icon((teeth | circle(8)) - circle(5.2), circle(2.8))


def _u_turn() -> Shape:
    bend = arc(6, 0, 180, PEN).moved(3, 2) | line((-8, -4), (3, -4)) | line((-3, 8), (3, 8))
    return bend | line((-4, -9), (-9, -4), (-4, 1))


def undo() -> Icon:
    return Icon(_u_turn())


def redo() -> Icon:
    return Icon(_u_turn().mirrored())


def play() -> Icon:
    return Icon(solid((-6, -8), (8, 0), (-6, 8)))


def play_here() -> Icon:
    pin = (circle(5) | solid((-3, 2.8), (3, 2.8), (0, 7.5))).moved(6, 2.5)
    triangle = solid((-9, -9), (4, -2), (-9, 5))
    return Icon(triangle - pin.grown(1.5), pin - circle(2).moved(6, 2.5))


def stop() -> Icon:
    return Icon(square(8, 2))


def solve() -> Icon:
    glass = arc(7, -135, 135, PEN).moved(0, -3) | line((4.95, 1.95), (3, 4.5), (3, 6), (0, 6)).paired()
    return Icon(glass | line((-2, 10), (2, 10)), circle(3.8).moved(0, -3))


def analyse() -> Icon:
    """A lens."""
    return Icon(circle(7).outline(PEN).moved(-2, -2) | line((3.2, 3.2), (9, 9)), circle(3.8).moved(-2, -2))


def pause() -> Icon:
    return Icon(box(2, -8, 7, 8, 1.5).paired())


def step_on() -> Icon:
    return Icon(solid((-7, -6), (3, 0), (-7, 6)) | line((7, -7), (7, 7)))


def step_back() -> Icon:
    return Icon(step_on().main.mirrored())


def add() -> Icon:
    return Icon(_plus(8))


def remove() -> Icon:
    return Icon(line((-8, 0), (8, 0)))


def up() -> Icon:
    return Icon(line((0, 8), (0, -8)) | line((-7, -1), (0, -8), (7, -1)))


def down() -> Icon:
    return Icon(up().main.turned(180))


ICONS = {
    "new": new, "open": open_file, "save": save, "folder": folder, "settings": settings, "undo": undo,
    "redo": redo, "play": play, "play_here": play_here, "stop": stop, "solve": solve, "add": add,
    "remove": remove, "up": up, "down": down, "analyse": analyse, "pause": pause, "step_on": step_on,
    "step_back": step_back,
}
