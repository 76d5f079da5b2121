"""A double door between two posts. It has no lintel, which would hide whoever walks through."""

from modelling.model import Model, Part
from modelling.outlines import rectangle, ribbon, symmetric
from modelling.paint import GLOSSY, WHITE, gradient, mix
from modelling.shape import FLAT, Shape, join
from modelling.solids import extrude, sheet, terrace
from models.details import relief, ring, rivet
from models.locks import padlock
from models.palette import (GOLD, GOLD_LIGHT, LUSTROUS, PAINTWORK, STONE, STONE_DARK, STONE_LIGHT, TINT_DEEP,
                            TINT_SHADE, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT)

POST_X = 0.43
POST_HEIGHT = 0.78
CAP_HEIGHT = 0.07
HINGE = (0.41, -0.04, 0)
LEAF_THICKNESS = 0.11
# The top edge of a leaf, from its hinge to the middle of the arch.
ARCH = [(0.39, 0.6), (0.28, 0.71), (0.14, 0.775), (0.006, 0.79)]
# Halfway between the door's two bearings, so that it is askew in both and upside down in neither.
LOCK_TURN = 40


def door() -> Model:
    """Left and right are as the camera sees them. The leaves swing south, clear of a key trigger's plinth."""
    x, y, _ = HINGE
    leaf = _leaf().moved(y=y)
    lock_pivot = (0, y, ARCH[-1][1] + 0.06)
    top = POST_HEIGHT + CAP_HEIGHT
    finial = rivet(0.1, GOLD, 6).scaled(z=1.6)
    frame = _post().moved(x=POST_X).mirrored() + finial.moved(POST_X, 0, top) + _threshold()
    return [Part("frame", frame), Part("leaf_left", leaf.scaled(x=-1), (-x, y, 0)),
            Part("leaf_right", leaf, HINGE),
            Part("lock", padlock().turned(z=LOCK_TURN).moved(*lock_pivot), lock_pivot, "leaf_right"),
            Part("symbol", pivot=(-POST_X, 0, top))]


def _post() -> Shape:
    steps = [(-0.02, 0), (-0.02, 0.12), (0, 0.15), (0, POST_HEIGHT)]
    shaft = terrace(rectangle(0.14, 0.26, chamfer=0.025), steps, top=False)
    cap = extrude(rectangle(0.29, 0.34, chamfer=0.06), CAP_HEIGHT, bevel=0.02)
    cap = cap.painted(gradient(TINT_DEEP, WHITE, 0, CAP_HEIGHT), PAINTWORK)
    return shaft.painted(gradient(STONE_DARK, STONE_LIGHT, -0.1, 0.45)) + cap.moved(z=POST_HEIGHT)


def _threshold() -> Shape:
    """Its arrows show the way through when the door is seen edge on."""
    step = relief(rectangle(0.8, 0.94, chamfer=0.12), 0.014, 0.015).painted(mix(STONE, STONE_LIGHT, 0.6))
    arrow = sheet(symmetric([(0.17, 0.25), (0, 0.42)]), 0.018).painted(WHITE, PAINTWORK)
    return step + arrow.around(2)


def _leaf() -> Shape:
    """Built lying on its back, then stood up."""
    half = LEAF_THICKNESS / 2
    side = join(_plank(outer, inner) for outer, inner in zip(ARCH, ARCH[1:]))
    strap = relief(rectangle(0.37, 0.1), 0.015, 0.008).painted(WHITE, PAINTWORK)
    strap += rivet(0.03, GOLD_LIGHT, 4).moved(0.11, 0, 0.015)
    side += strap.moved(0.2, 0.16, half) + strap.moved(0.2, 0.54, half)
    side += ring(0.07, 0.035, 6).moved(0.09, 0.35, half + 0.008).painted(GOLD_LIGHT, LUSTROUS)
    # A broad coping is all that shows of a door in a wall that runs north to south.
    coping = terrace(ribbon(ARCH, 0.075), [(0, 0), (0.008, half + 0.04)], FLAT)
    side += coping.painted(gradient(WHITE, TINT_SHADE, half, half + 0.05), PAINTWORK)
    clasp = relief(rectangle(0.07, 0.21), 0.02, 0.01).turned(y=10).moved(0.1, 0, 0.815)
    leaf = (side + side.scaled(z=-1)).turned(x=90).without_underside()
    return leaf + clasp.painted(GOLD_LIGHT, LUSTROUS)


def _plank(outer: tuple[float, float], inner: tuple[float, float]) -> Shape:
    half = LEAF_THICKNESS / 2
    plank = extrude([(inner[0], 0.03), (outer[0], 0.03), outer, inner], half, bevel=0.012).painted(WOOD_GRAIN)
    grain = gradient(mix(WOOD_DARK, WOOD, 0.5), WOOD_LIGHT, 0, 0.7, axis=1)
    return plank.painted(grain, GLOSSY, where=lambda face: face.normal.z > 0.99)
