"""A double door between two posts. It has no lintel, which would hide whoever walks through."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import WHITE, gradient, shade
from modelling.shape import FLAT, Point, Shape, join, mesh
from modelling.solids import at_height, lathe, loft, sheet
from models.details import relief
from models.locks import lock_plate
from models.palette import CREAM, INK, PAINTWORK, STONE, STONE_DARK, STONE_LIGHT, TINT_DEEP, TINT_SHADE

POST_X = 0.46
POST_HEIGHT = 0.66
# North of the middle, so that the thick leaves swing well clear of the way.
HINGE = (0.41, 0.05, 0)
# The top edge of a leaf, from its hinge to the middle of the arch, with a point for each joint of its planks.
ARCH = [(0.41, 0.62), (0.275, 0.76), (0.14, 0.83), (0.004, 0.85)]
# A leaf is a wedge, so that both of its faces show when the door is seen edge on.
FOOT_REACH = 0.28
TAPER = 0.25
JOINT = 0.012
CREST_RADIUS = 0.185
CREST_HEIGHT = 0.87


def door() -> Model:
    """Left and right are as the camera sees them."""
    leaf = _leaf()
    lock_pivot = (0, 0, 0.3)
    lock = lock_plate().scaled(0.42, 0.48, 0.5).turned(x=62).moved(0, -0.295, 0.29)
    return [Part("frame", _post().moved(x=POST_X).mirrored() + _threshold()),
            Part("leaf_left", leaf.scaled(x=-1), (-HINGE[0], HINGE[1], 0)),
            Part("leaf_right", leaf + _crest(), HINGE),
            Part("lock", (lock + _lock_case()).around(2), lock_pivot, "leaf_right"),
            Part("symbol", pivot=(0, 0, CREST_HEIGHT), parent="leaf_right")]


def _post() -> Shape:
    rings = [(0.13, 0.62, 0), (0.13, 0.3, POST_HEIGHT), (0.07, 0.2, POST_HEIGHT + 0.05)]
    post = loft([at_height(rectangle(width, depth), z) for width, depth, z in rings], FLAT, top=True)
    return post.painted(gradient(STONE, CREAM, 0, POST_HEIGHT))


def _threshold() -> Shape:
    """Pale, so that the gap between open leaves stands out."""
    step = relief(rectangle(0.94, 0.98, chamfer=0.08), 0.024, 0.015)
    return step.painted(gradient(STONE_DARK, STONE_LIGHT, 0, 0.024))


def _on_face(x: float, z: float, proud: float = 0) -> Point:
    return x, TAPER * z - FOOT_REACH - proud, z


def _leaf() -> Shape:
    outline = [(ARCH[-1][0], 0), (ARCH[0][0], 0), *ARCH]
    south = [_on_face(x, z) for x, z in outline]
    north = [(x, -y, z) for x, y, z in south]
    edge = loft([north, south], FLAT).without_underside()
    face = mesh([south]).painted(shade(WHITE, 0.2), PAINTWORK)
    face += join(_plank(outer, inner) for outer, inner in zip(ARCH, ARCH[1:]))
    return face + face.scaled(y=-1) + edge.painted(gradient(TINT_DEEP, WHITE, 0, 0.7), PAINTWORK)


def _plank(outer: tuple[float, float], inner: tuple[float, float]) -> Shape:
    west, east = inner[0] + JOINT, outer[0] - JOINT
    corners = [(west, 0.06), (east, 0.06), (east, outer[1] - 0.05), (west, inner[1] - 0.05)]
    plank = mesh([[_on_face(x, z, 0.005) for x, z in corners]])
    return plank.painted(gradient(TINT_SHADE, WHITE, 0, 0.5), PAINTWORK)


def _crest() -> Shape:
    """A level place for the symbol, which crowns the arch."""
    rim = lathe([(0.09, CREST_HEIGHT - 0.16), (CREST_RADIUS, CREST_HEIGHT - 0.03),
                 (CREST_RADIUS - 0.015, CREST_HEIGHT)], 10)
    crest = rim + sheet(circle(CREST_RADIUS - 0.015, 10), CREST_HEIGHT)
    return crest.painted(gradient(TINT_DEEP, WHITE, CREST_HEIGHT - 0.08, CREST_HEIGHT), PAINTWORK)


def _lock_case() -> Shape:
    """Fills the gap behind the lock's plate, which leans more than the leaves do."""
    rings = [at_height(rectangle(0.34, depth), z) for depth, z in ((0.38, 0.08), (0.19, 0.48))]
    return loft([[(x, y - abs(ring[0][1]), z) for x, y, z in ring] for ring in rings], FLAT).painted(INK)
