"""Pyramids, laid in courses of sandstone."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, gradient, mix
from modelling.shape import FLAT, Shape, mesh
from modelling.solids import extrude, lathe, sheet, tube
from models.details import relief
from models.scenery.colours import BRASS, IVORY, SANDSTONE, SANDSTONE_SHADE, TERRACOTTA, TIMBER, VERDIGRIS
from models.scenery.forms import mottled, upright

# The share of each course's setback that is a level ledge.
LEDGE = 0.16


def large_pyramid() -> Model:
    porch = extrude([(0.27, 0), (0.21, 0.44), (-0.21, 0.44), (-0.27, 0)], 0.42, 0.02).painted(SANDSTONE)
    doorway = sheet(rectangle(0.24, 0.31), 0.424).moved(y=0.155).painted(TIMBER)
    lintel = extrude(rectangle(0.54, 0.08), 0.45, 0.015).moved(y=0.44).painted(TERRACOTTA)
    sun = relief(circle(0.055, 6), 0.02, 0.015).moved(0, 0.37, 0.43).painted(VERDIGRIS)
    return [Part("body", _pyramid(1.2, 1.4, 7) + upright(porch + doorway + lintel + sun, 0.78, 0))]


def small_pyramid() -> Model:
    # Set cornerwise, since square on it has the outline of a box.
    return [Part("body", _pyramid(0.38, 0.95, 5).turned(z=45))]


def _pyramid(half_width: float, height: float, courses: int) -> Shape:
    """The top course is a gilded cap, and the one under it is glazed."""
    rise, setback = height / (courses + 0.4), half_width / (courses + 0.4)
    side = Shape()
    for course in range(courses - 1):
        foot = half_width - course * setback
        is_glazed = course == courses - 2
        colour = VERDIGRIS if is_glazed else SANDSTONE
        paint = gradient(mix(colour, SANDSTONE_SHADE, 0.2 if is_glazed else 0.5), colour, 0, rise)
        blocks = _blocks(foot, foot - setback * (1 - LEDGE), rise, courses - course).painted(paint)
        ledge = _strip(foot - setback * (1 - LEDGE), foot - setback, rise).painted(mix(SANDSTONE, IVORY, 0.5))
        side += (blocks + ledge).moved(z=course * rise)
    cap = lathe([(1.4 * setback * 2 ** 0.5, (courses - 1) * rise), (0, height)], 4, FLAT).turned(z=45)
    # Pale hips draw the outline that says pyramid from above, where the apex does not break the skyline.
    hip_foot, hip_top = half_width - setback * 0.2, 1.4 * setback
    hip = tube([(hip_foot, hip_foot, rise * 0.3), (hip_top, hip_top, (courses - 1) * rise)], setback * 0.32,
               sides=4, capped=True)
    return mottled(side.around(4), 0.28) + hip.painted(IVORY).around(4) + cap.painted(BRASS, GLOSSY)


def _blocks(foot: float, top: float, rise: float, count: int) -> Shape:
    """The south face of a course, with upright joints."""
    joints = [foot * (2 * index / count - 1) for index in range(1, count)]
    lower = [(x, -foot, 0.0) for x in (-foot, *joints, foot)]
    upper = [(x, -top, rise) for x in (-top, *joints, top)]
    return mesh([[lower[index], lower[index + 1], upper[index + 1], upper[index]] for index in range(count)])


def _strip(outer: float, inner: float, height: float) -> Shape:
    return sheet([(-outer, -outer), (outer, -outer), (inner, -inner), (-inner, -inner)], height)
