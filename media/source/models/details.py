"""Small shapes that recur on many pieces. Each lies on Z = 0 and faces up."""

from modelling.outlines import Outline, arc, circle, polar, rectangle, ribbon, symmetric
from modelling.paint import GLOSSY, Colour
from modelling.shape import FLAT, SMOOTH, Shape, mesh
from modelling.solids import lathe, sheet, terrace

# One unit tall, about the origin.
FLAME: Outline = [(0.0, -0.5), (0.25, -0.41), (0.36, -0.16), (0.27, 0.14), (0.03, 0.5), (-0.1, 0.08),
                  (-0.27, 0.2), (-0.36, -0.16), (-0.25, -0.41)]


def flame_outline(height: float) -> Outline:
    return [(x * height, y * height) for x, y in FLAME]


def relief(outline: Outline, height: float, bevel: float) -> Shape:
    """A raised plate with sloping edges, which is the cheapest shape that catches the light."""
    return terrace(outline, [(0, 0), (bevel, height)], FLAT)


def rivet(radius: float, colour: Colour, sides: int = 5) -> Shape:
    return lathe([(radius, 0), (0, radius * 0.6)], sides, SMOOTH).painted(colour, GLOSSY)


def spot(width: float, depth: float, sides: int = 8) -> Shape:
    return sheet(circle(0.5, sides)).scaled(width, depth)


def line(path: Outline, width: float) -> Shape:
    return sheet(ribbon(path, width))


def ring(outer: float, inner: float, sides: int) -> Shape:
    return lathe([(outer, 0), (inner, 0)], sides)


def curved_arrow(radius: float, width: float, start: float, end: float, steps: int) -> Outline:
    """Runs anticlockwise about the origin. Its head begins at the angle `end`."""
    (x, y), (ahead_x, ahead_y) = polar(radius, end), polar(1.5 * width, end + 102)
    head = [polar(radius + 1.2 * width, end), (x + ahead_x, y + ahead_y), polar(radius - 1.2 * width, end)]
    return [*arc(radius + width / 2, start, end, steps), *head, *arc(radius - width / 2, end, start, steps)]


def spiral_arm(start: float, reach: float, sweep: float, half_width: float, bluntness: int,
               steps: int) -> Shape:
    """Runs `reach` outward from the radius `start` to a point. Its sweep and its width are angles."""
    edges = []
    for step in range(steps + 1):
        along = step / steps
        radius, angle = start + reach * along, sweep * along
        spread = half_width * (1 - along ** bluntness)
        edges.append(((*polar(radius, angle - spread), 0), (*polar(radius, angle + spread), 0)))
    return mesh([inner[0], outer[0], outer[1], inner[1]] for inner, outer in zip(edges, edges[1:]))


def clock_hand(length: float, width: float) -> Shape:
    """Points north from its arbor at the origin."""
    return sheet(symmetric([(width / 2, -width / 2), (width / 2, length - width), (0, length)]))


def hour_marks(radius: float, length: float) -> Shape:
    """Twelve marks inside a radius, bolder at the quarters."""
    quarter = sheet(rectangle(length * 0.6, length)).moved(y=radius - length / 2)
    hour = sheet(rectangle(length * 0.36, length * 0.6)).moved(y=radius - length * 0.3)
    return (quarter + hour.turned(z=30) + hour.turned(z=60)).around(4)
