"""Icons for a level's events, and for following them."""

from painting.shapes import Shape, box, circle, polygon, union
from textures.editor.pen import PEN, Icon, arrowhead, line


def events() -> Icon:
    """A solid cog with a spark in it, since the settings have a plain one."""
    teeth = union(box(-2.8, -11, 2.8, 11, 1.2).turned(angle) for angle in (30, 90, 150))
    spark = polygon([(1.6, -5.4), (-3.6, 1), (-0.6, 1), (-1.6, 5.4), (3.6, -1), (0.6, -1)])
    return Icon((teeth | circle(8.6)) - circle(6.4), spark.grown(0.3))


def _walker() -> Shape:
    arms = line((-4, 2), (-2.5, -0.5), (0.5, -1), (2, 1), (4, 1.5))
    legs = line((-3.5, 10), (-0.5, 4), (2.5, 6.5), (3, 10))
    return circle(2.2).moved(1, -4.8) | line((0.4, -1), (-0.5, 4)).grown(0.3) | arms | legs


def detectors() -> Icon:
    return Icon(line((-9, 10), (-9, -10), (9, -10), (9, 10)), _walker())


def jump() -> Icon:
    """An arrow into a ring."""
    arrow = (line((0, 14), (0, 3)) | arrowhead().moved(0, 3.5)).turned(45)
    target = circle(7).outline(PEN) - arrow.grown(1.6)
    return Icon(target.moved(2.5, -2.5), arrow.moved(2.5, -2.5))


def watch() -> Icon:
    """A trace on a screen."""
    trace = line((-7, 1), (-4, 1), (-2, -4), (1.5, 4), (3.5, 0), (7, 0))
    return Icon(box(-10, -8, 10, 8, 2).outline(PEN), trace)


ICONS = {"events": events, "detectors": detectors, "jump": jump, "watch": watch}
