"""The shapes of the plain white icons, within -1..1."""

from painting.shapes import Shape, arc, box, circle, curve, ellipse, polar, polygon, square, stroke, union

PEN = 0.13


def arrowhead() -> Shape:
    """Points right."""
    return polygon([(-0.12, -0.27), (0.22, 0), (-0.12, 0.27)]).grown(0.08)


def play() -> Shape:
    return polygon([(-0.4, -0.58), (0.6, 0), (-0.4, 0.58)]).grown(0.17)


def next_level() -> Shape:
    return play().scaled(0.86).moved(-0.2, 0) | box(0.46, -0.66, 0.76, 0.66, PEN)


def redo() -> Shape:
    bend = arc(0.44, 180, 360, PEN).moved(-0.22, 0.11)
    arms = stroke([(-0.22, -0.33), (0.4, -0.33)], PEN) | stroke([(-0.22, 0.55), (0.25, 0.55)], PEN)
    return bend | arms | arrowhead().scaled(1.25).moved(0.46, -0.33)


def undo() -> Shape:
    return redo().mirrored()


def restart() -> Shape:
    head = arrowhead().scaled(1.15).moved(0.04, -0.58).turned(22)
    return (arc(0.6, 92, 375, PEN) | head).moved(0, 0.06)


def grid() -> Shape:
    return union(square(0.33, 0.12).moved(x, y) for x in (-0.42, 0.42) for y in (-0.42, 0.42))


def home() -> Shape:
    roof = polygon([(-0.72, -0.06), (0, -0.7), (0.72, -0.06)]).grown(0.1)
    return (roof | box(-0.58, -0.2, 0.58, 0.76, PEN)) - box(-0.18, 0.2, 0.18, 1, 0.16)


def power() -> Shape:
    return arc(0.62, 42, 318, PEN).moved(0, 0.06) | stroke([(0, -0.7), (0, -0.04)], PEN)


def pause() -> Shape:
    return box(0.14, -0.7, 0.58, 0.7, 0.16).paired()


def sound() -> Shape:
    cone = polygon([(-0.74, -0.2), (-0.48, -0.2), (-0.08, -0.56), (-0.08, 0.56), (-0.48, 0.2), (-0.74, 0.2)])
    return cone.grown(0.1) | arc(0.36, 52, 128, 0.095) | arc(0.72, 46, 134, 0.095)


def music() -> Shape:
    note = ellipse(0.3, 0.24).turned(-20) | stroke([(0.19, -0.06), (0.19, -1.02)], 0.1)
    beam = polygon([(-0.29, -0.52), (0.59, -0.7), (0.59, -0.52), (-0.29, -0.34)]).grown(0.1)
    return note.moved(-0.48, 0.54) | note.moved(0.4, 0.36) | beam


def keyboard() -> Shape:
    key = square(0.09, 0.035)
    keys = union(key.moved(0.29 * column, y) for column in range(-2, 3) for y in (-0.3, -0.02))
    return box(-0.9, -0.6, 0.9, 0.6, 0.2) - keys - box(-0.45, 0.22, 0.45, 0.39, 0.06)


def hourglass() -> Shape:
    side = curve((0.42, -0.68), (0.46, -0.2), (0.12, -0.15), (0.1, 0))
    glass = stroke([*side, (0.1, 0)], 0.075).paired() | stroke([(-0.52, -0.72), (0.52, -0.72)], 0.11)
    upper_sand = polygon([(-0.28, -0.3), (0.28, -0.3), (0, 0.02)])
    lower_sand = polygon([(-0.36, 0.64), (0, 0.36), (0.36, 0.64)]).grown(0.03)
    return glass | glass.turned(180) | upper_sand | lower_sand


def push() -> Shape:
    arrow = stroke([(-0.78, 0), (-0.4, 0)], PEN) | arrowhead().moved(-0.38, 0)
    return arrow | box(0.02, -0.46, 0.92, 0.46, 0.14) - square(0.17, 0.04).moved(0.47, 0)


def warning() -> Shape:
    sign = polygon([polar(0.8, angle) for angle in (0, 120, 240)]).grown(0.17).moved(0, 0.18)
    return sign - stroke([(0, -0.3), (0, 0.14)], 0.115, 0.085) - circle(0.115).moved(0, 0.46)


def use() -> Shape:
    """A hand that points up."""
    forefinger = stroke([(-0.17, -0.72), (-0.17, 0.2)], 0.14)
    curled = union(stroke([(x, y), (x, 0.3)], 0.115) for x, y in [(0.12, -0.16), (0.37, -0.09), (0.61, 0.02)])
    creases = union(stroke([(x, -0.3), (x, 0.1)], 0.022) for x in (-0.01, 0.245, 0.495))
    thumb = stroke([(-0.62, 0.12), (-0.2, 0.58)], 0.13, 0.17)
    return (forefinger | curled | thumb | box(-0.31, 0.04, 0.725, 0.86, 0.32)) - creases


def speech() -> Shape:
    tail = polygon([(-0.42, 0.3), (-0.5, 0.76), (0.05, 0.3)]).grown(0.06)
    dots = union(circle(0.115).moved(x, -0.13) for x in (-0.4, 0, 0.4))
    return (box(-0.86, -0.72, 0.86, 0.46, 0.36) | tail) - dots


def hint() -> Shape:
    """A lamp."""
    neck = polygon([(-0.36, 0), (0.36, 0), (0.2, 0.36), (-0.2, 0.36)]).grown(0.06)
    glass = circle(0.56).moved(0, -0.3) | neck
    shine = arc(0.33, 275, 345, 0.06).moved(0, -0.3)
    cap = stroke([(-0.19, 0.6), (0.19, 0.6)], 0.085) | stroke([(-0.1, 0.83), (0.1, 0.83)], 0.075)
    return (glass - shine) | cap


def arrow(degrees: float) -> Shape:
    """Points up, and then turns clockwise."""
    shaft = stroke([(0, 0.7), (0, -0.66)], 0.17)
    return (shaft | stroke([(-0.58, -0.1), (0, -0.7), (0.58, -0.1)], 0.17)).turned(degrees)


def settings() -> Shape:
    teeth = union(box(-0.17, -0.86, 0.17, -0.4, 0.07).turned(45 * tooth) for tooth in range(8))
    return (circle(0.64) | teeth) - circle(0.28)


def person() -> Shape:
    shoulders = ellipse(0.7, 0.66).moved(0, 0.76) & box(-1, -1, 1, 0.8)
    return circle(0.38).moved(0, -0.42) | shoulders


def search() -> Shape:
    return circle(0.46).outline(0.12).moved(-0.2, -0.2) | stroke([(0.22, 0.22), (0.66, 0.66)], 0.16)


def pencil() -> Shape:
    point = polygon([(-0.19, 0.6), (0.19, 0.6), (0, 0.98)]).grown(0.04)
    return (box(-0.24, -0.54, 0.24, 0.47, 0.03) | box(-0.24, -0.98, 0.24, -0.64, 0.1) | point).turned(45)


def folded_map() -> Shape:
    left = polygon([(-0.8, -0.48), (-0.38, -0.68), (-0.38, 0.48), (-0.8, 0.68)])
    middle = polygon([(-0.18, -0.68), (0.18, -0.48), (0.18, 0.68), (-0.18, 0.48)])
    return (left | middle | left.moved(1.18, 0)).grown(0.05)


def eye() -> Shape:
    lids = circle(1.02).moved(0, 0.44) & circle(1.02).moved(0, -0.44)
    return (lids - circle(0.4)) | circle(0.23)


def book() -> Shape:
    return polygon([(0.14, -0.42), (0.8, -0.62), (0.8, 0.46), (0.14, 0.66)]).grown(0.08).paired()


def rewind() -> Shape:
    half = play().scaled(0.78).mirrored()
    return half.moved(-0.34, 0) | half.moved(0.42, 0)


GLYPHS = {
    "play": play, "next": next_level, "undo": undo, "redo": redo, "restart": restart, "grid": grid,
    "home": home, "quit": power, "pause": pause, "sound": sound, "music": music, "keyboard": keyboard,
    "hourglass": hourglass, "push": push, "warning": warning, "use": use, "speech": speech, "hint": hint,
    "settings": settings, "person": person, "search": search, "pencil": pencil, "map": folded_map,
    "watch": eye, "book": book, "rewind": rewind,
    "arrow_north": lambda: arrow(0), "arrow_east": lambda: arrow(90),
    "arrow_south": lambda: arrow(180), "arrow_west": lambda: arrow(270),
}
