"""Things that hurt whoever steps on them."""

from typing import Sequence

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, GLOW, WHITE, Paint, gradient, radial, rgb
from modelling.shape import FLAT, SMOOTH, Point, Shape, join, mesh
from modelling.solids import lathe, sheet, tube
from models.details import relief
from models.palette import (CREAM, DANGER, EMBER, GOLD, GOLD_LIGHT, INK, IRON, LUSTROUS, STEEL, STEEL_DARK,
                            STEEL_LIGHT, WARNING)

COPPER = rgb(0xF08A3C)
COPPER_DARK = rgb(0x9C4218)
SPARK = rgb(0x2FC8FF)
COIL_FIELD = rgb(0x232B5E)
BLAZE = rgb(0xFF9214)

PLATE_HEIGHT = 0.025
LIGHTNING = [(-0.13, -0.36), (0.24, 0.08), (0.05, 0.08), (0.17, 0.34), (-0.08, 0.34), (-0.22, -0.06),
             (-0.03, -0.06)]
# Bolts are ribbons, which lean back to face the camera.
TOWARD_CAMERA = Vector((0, -0.57, 0.82))
BOLTS = [
    [(-0.37, -0.37, 0.14), (-0.36, -0.2, 0.3), (-0.17, -0.27, 0.22), (-0.15, -0.1, 0.4), (0.06, -0.1, 0.34)],
    [(0.37, -0.37, 0.14), (0.17, -0.33, 0.24), (0.32, -0.14, 0.3), (0.08, -0.12, 0.34), (0.06, 0.05, 0.5)],
    [(0.37, 0.37, 0.14), (0.38, 0.1, 0.26), (0.2, 0.24, 0.36), (0.18, 0.0, 0.36), (-0.06, 0.03, 0.42)],
    [(-0.37, 0.37, 0.14), (-0.14, 0.28, 0.36), (-0.33, 0.1, 0.3), (-0.08, 0.05, 0.4), (-0.08, -0.14, 0.36)],
]
SPIKE_HEIGHT = 0.45
SPIKE_PLACES = [(0.28 * column, 0.28 * row) for row in (-1, 0, 1) for column in (-1, 0, 1)]
COALS_HEIGHT = 0.2


def electro() -> Model:
    plate = relief(rectangle(0.96, 0.96), PLATE_HEIGHT, 0.02).painted(STEEL, GLOSSY)
    plate += sheet(rectangle(0.82, 0.82, chamfer=0.14), PLATE_HEIGHT + 0.004).painted(COIL_FIELD, GLOSSY)
    plate += sheet(LIGHTNING, PLATE_HEIGHT + 0.008).painted(WARNING, LUSTROUS)
    coil = lathe([(0.1, PLATE_HEIGHT), (0.06, 0.11)], 5, SMOOTH)
    coil = coil.painted(gradient(COPPER_DARK, COPPER, 0.02, 0.08), GLOSSY)
    coil += lathe([(0.06, 0.11), (0, 0.16)], 5, SMOOTH).painted(gradient(SPARK, WHITE, 0.11, 0.16), GLOW)
    return [Part("base", plate + coil.moved(0.375, 0.375).around(4)), Part("arcs", join(map(_bolt, BOLTS)))]


def spikes() -> Model:
    plate = relief(rectangle(0.96, 0.96), PLATE_HEIGHT, 0.02).painted(DANGER)
    plate += sheet(rectangle(0.85, 0.85), PLATE_HEIGHT + 0.003).painted(IRON, GLOSSY)
    hole = sheet(circle(0.13, 6), 0.006).painted(STEEL_DARK) + sheet(circle(0.105, 6), 0.009).painted(INK)
    # The plate hides a sunken spike's own tip.
    hole += lathe([(0.04, 0.009), (0, 0.035)], 3, FLAT).painted(STEEL_LIGHT, GLOSSY)
    spike = lathe([(0.095, 0), (0, SPIKE_HEIGHT)], 5, FLAT)
    spike = spike.painted(gradient(STEEL, WHITE, 0, SPIKE_HEIGHT), LUSTROUS)
    holes = join(hole.moved(x, y, PLATE_HEIGHT) for x, y in SPIKE_PLACES)
    return [Part("base", plate + holes), Part("spikes", join(spike.moved(x, y) for x, y in SPIKE_PLACES))]


def torch() -> Model:
    bowl = lathe([(0.27, 0), (0.2, 0.05), (0.34, 0.12), (0.38, 0.22), (0.32, 0.23), (0.3, 0.19)], 10)
    prong = tube([(0.34, 0, 0.1), (0.41, 0, 0.22), (0.42, 0, 0.35)], [0.04, 0.045, 0], 4, crease=FLAT)
    base = bowl.painted(IRON, GLOSSY) + prong.painted(gradient(IRON, EMBER, 0.22, 0.42), GLOSSY).around(6)
    base += lathe([(0.31, 0.19), (0, COALS_HEIGHT)], 10).painted(radial(GOLD, DANGER, 0.34), GLOW)
    flame = _tongue(0.21, 0.68, gradient(GOLD, EMBER, 0.1, 0.6))
    lick = _tongue(0.1, 0.38, gradient(BLAZE, DANGER, 0.05, 0.4), 5).turned(y=14).moved(x=0.17)
    heart = _tongue(0.13, 0.42, gradient(CREAM, GOLD_LIGHT, 0.05, 0.3)).moved(0, -0.11, 0.02)
    flame += heart + join(lick.turned(z=angle) for angle in (-20, 50, 130, 200))
    return [Part("base", base), Part("flame", flame.moved(z=COALS_HEIGHT), (0, 0, COALS_HEIGHT))]


def _tongue(radius: float, height: float, paint: Paint, sides: int = 7) -> Shape:
    """A wavering teardrop."""
    stations = [(0, 0, 0.6), (0, 0.22, 1), (0.15, 0.5, 0.72), (-0.12, 0.76, 0.33), (0.15, 1, 0)]
    path = [(lean * radius, 0, along * height) for lean, along, _ in stations]
    return tube(path, [radius * girth for _, _, girth in stations], sides).painted(paint, GLOW)


def _bolt(path: Sequence[Point]) -> Shape:
    return _ribbon(path, 0.055).painted(SPARK, GLOW) + _ribbon(path, 0.024).moved(z=0.02).painted(WHITE, GLOW)


def _ribbon(path: Sequence[Point], half_width: float) -> Shape:
    """Tapers to a point at each end."""
    points = [Vector(point) for point in path]
    edges = [(points[0], points[0])]
    for before, point, after in zip(points, points[1:], points[2:]):
        along = (point - before).normalized() + (after - point).normalized()
        across = along.cross(TOWARD_CAMERA).normalized() * half_width
        edges.append((point - across, point + across))
    edges.append((points[-1], points[-1]))
    return mesh([*near, *reversed(far)] for near, far in zip(edges, edges[1:]))
