"""Trees. Each has a crown that sways about the top of its trunk."""

from modelling.model import Model, Part
from modelling.outlines import circle, rosette
from modelling.paint import Colour, gradient, mix, radial, rgb
from modelling.shape import FLAT, SMOOTH, Point, Shape, join, mesh
from modelling.solids import at_height, geodesic, loft, sphere, tube
from models.scenery.colours import (BARK, BRIGHT, LEAF, LEAF_LIGHT, LEAF_SHADE, SANDSTONE, SANDSTONE_SHADE,
                                    SNOW, SNOW_SHADE, TIMBER)
from models.scenery.forms import mound, placed, ragged

NEEDLES_SHADE = rgb(0x1F5546)
NEEDLES = rgb(0x62B074)
# Radius, foot and tip of each tier of a pine.
TIERS = [(0.55, 0.42, 1.0), (0.45, 0.72, 1.24), (0.34, 1.02, 1.46), (0.22, 1.3, 1.7)]
PINE_TRUNK = 0.5


def oak() -> Model:
    clumps = _clump(0.38).moved(0, 0.04, 1.33)
    for angle, radius, height in [(20, 0.3, 1.08), (92, 0.3, 1.1), (160, 0.31, 1.05), (236, 0.27, 1.04),
                                  (304, 0.28, 1.1)]:
        clumps += placed(_clump(radius).turned(z=angle), 0.3, angle, height)
    # Faces that are inside the middle clump are never seen.
    crown = clumps.without(lambda face: all(point.xy.length < 0.24 and point.z < 1.4
                                            for point in face.positions))
    return [Part("body", _trunk(0.15, 0.95)), Part("crown", crown, (0, 0, 0.85))]


def palm() -> Model:
    spine = [(0.26 * (step / 5) ** 2 - 0.16, 0.0, 0.04 + 0.25 * step) for step in range(6)]
    trunk = mound(0.42, 0.12, SANDSTONE_SHADE, SANDSTONE).moved(x=-0.05)
    for step, (foot, top) in enumerate(zip(spine, spine[1:])):
        girth = 0.15 - 0.012 * step
        paint = gradient(BARK, mix(BARK, SANDSTONE, 0.5), foot[2], top[2])
        trunk += tube([foot, top], [girth * 0.75, girth], 6, capped=True).without_underside().painted(paint)
    lower = _frond(0.63, 0.16).turned(z=30).around(6)
    upper = _frond(0.48, 0.3).turned(z=5).around(3)
    nuts = placed(sphere(0.08, 5, 3).painted(TIMBER), 0.13, 270, -0.06).around(3)
    return [Part("body", trunk), Part("crown", (lower + upper + nuts).moved(*spine[-1]), spine[-1])]


def pine() -> Model:
    crown = join(_tier(*tier).turned(z=20 * index) for index, tier in enumerate(TIERS))
    return [Part("body", _trunk(0.12, PINE_TRUNK + 0.1)), Part("crown", crown, (0, 0, PINE_TRUNK))]


def snowy_pine() -> Model:
    crown = Shape()
    for index, (radius, foot, tip) in enumerate(TIERS):
        boughs = _tier(radius, foot, tip)
        rise = tip - foot
        hem = ragged(radius * 0.86, 0.8, foot + rise * 0.2, rise * 0.13, 8)
        snow = loft([hem, at_height(circle(radius * 0.46, 16), foot + rise * 0.52),
                     at_height(circle(0, 16), tip)], SMOOTH)
        snow = snow.painted(gradient(SNOW, SNOW_SHADE, foot + rise * 0.3, tip + rise * 0.5), BRIGHT)
        fringe = boughs.without(lambda face: face.centre.z > foot + rise * 0.45)
        crown += (fringe + snow).turned(z=20 * index)
    trunk = tube([(0, 0, 0), (0, 0, PINE_TRUNK + 0.1)], 0.12).painted(BARK)
    return [Part("body", trunk + mound(0.44, 0.12, SNOW_SHADE, SNOW)),
            Part("crown", crown, (0, 0, PINE_TRUNK))]


def _trunk(radius: float, height: float) -> Shape:
    rings = [at_height(rosette([radius * 2.5, radius * 1.3], 5), 0),
             at_height(rosette([radius * 1.3, radius * 1.05], 5), 0.18),
             at_height(circle(radius * 0.9, 10), height)]
    return loft(rings, SMOOTH).turned(z=15).painted(gradient(BARK, TIMBER, 0.1, height * 1.3))


def _clump(radius: float) -> Shape:
    ball = geodesic(radius, 1).scaled(z=0.92).without_underside(0.62)

    def leaves(point: Point) -> Colour:
        share = point[2] / radius
        if share < 0.35:
            return mix(LEAF_SHADE, LEAF, share + 0.5)
        return mix(LEAF, LEAF_LIGHT, (share - 0.35) * 1.4)

    return ball.painted(leaves)


def _tier(radius: float, foot: float, tip: float) -> Shape:
    rise = tip - foot
    rings = [ragged(radius, 0.8, foot, 0.07, 8), at_height(circle(radius * 0.44, 16), foot + rise * 0.42),
             at_height(circle(0, 16), tip)]
    boughs = loft(rings, 25)
    return boughs.painted(lambda point: mix(NEEDLES_SHADE, NEEDLES, 2 * point.xy.length / radius - 0.85))


def _frond(length: float, rise: float) -> Shape:
    """Arches north from the origin, with saw-toothed edges."""
    def rib(share: float) -> Point:
        return 0, share * length, rise * 4 * share * (1 - share) + (rise - 0.3) * share

    leaflets = []
    for start, end, width in [(0, 0.3, 0.17), (0.2, 0.52, 0.25), (0.42, 0.74, 0.23), (0.64, 0.92, 0.15)]:
        _, y, z = rib(end + 0.04)
        leaflets.append([rib(start), (width * length, y, z - 0.06), rib(end)])
    leaflets.append([rib(0.82), (0.06 * length, *rib(0.96)[1:]), rib(1.08)])
    return mesh(leaflets, FLAT).mirrored().painted(radial(LEAF_SHADE, mix(LEAF, LEAF_LIGHT, 0.6), length))
