"""The small marks on fields, menus and title bars."""

from textures.editor.pen import Icon, line, loop

# They are shown at half the size of a tool's icon.
BOLDER = 0.8


def caret_up() -> Icon:
    return Icon(line((-7, 3.5), (0, -3.5), (7, 3.5)).grown(BOLDER))


def caret_down() -> Icon:
    return Icon(line((-7, -3.5), (0, 3.5), (7, -3.5)).grown(BOLDER))


def caret_left() -> Icon:
    return Icon(line((3.5, -7), (-3.5, 0), (3.5, 7)).grown(BOLDER))


def caret_right() -> Icon:
    return Icon(line((-3.5, -7), (3.5, 0), (-3.5, 7)).grown(BOLDER))


def tick() -> Icon:
    return Icon(line((-7, 0.5), (-2, 5.5), (7, -5)).grown(BOLDER))


def cross() -> Icon:
    return Icon(line((-6, -6), (6, 6)).paired().grown(BOLDER))


def window() -> Icon:
    return Icon(loop((-7, -6), (7, -6), (7, 6), (-7, 6)).grown(BOLDER))


def page() -> Icon:
    writing = line((-3, 0), (3, 0)) | line((-3, 4.5), (3, 4.5))
    return Icon(loop((-7, -9), (2, -9), (7, -4), (7, 9), (-7, 9)), writing)


ICONS = {make.__name__: make
         for make in (caret_up, caret_down, caret_left, caret_right, tick, cross, window, page)}
