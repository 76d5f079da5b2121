"""Bare wood and canes."""

from modelling.model import Model, Part
from modelling.outlines import circle, rosette
from modelling.paint import gradient, mix, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join, mesh
from modelling.solids import at_height, lathe, loft, sheet, tube
from models.scenery.colours import EARTH, SAGE, SAGE_SHADE
from models.scenery.forms import clump, mound, placed

DEADWOOD_SHADE, DEADWOOD = rgb(0x3C3440), rgb(0x9A8C88)
OLD_BARK, HEARTWOOD = rgb(0x7A6450), rgb(0xBCA888)
CANE_SHADE, CANE = rgb(0x587048), rgb(0xAAB878)


def stump() -> Model:
    rings = [at_height(rosette([0.5, 0.3], 5), 0), at_height(rosette([0.3, 0.26], 5), 0.13),
             at_height(circle(0.25, 10), 0.34)]
    bole = loft(rings, 30).painted(gradient(EARTH, OLD_BARK, 0, 0.3))
    growth = [(0.25, OLD_BARK), (0.21, HEARTWOOD), (0.13, mix(HEARTWOOD, OLD_BARK, 0.6)), (0.09, HEARTWOOD)]
    cut = join(sheet(circle(radius, 10), 0.34 + 0.004 * index).painted(colour)
               for index, (radius, colour) in enumerate(growth))
    return [Part("body", bole + cut + placed(clump(0.15, 0.2, SAGE_SHADE, SAGE, sides=5), 0.33, 340))]


def dead_tree() -> Model:
    """Spread from east to west, so that every bough shows."""
    roots = loft([at_height(rosette([0.46, 0.2], 4), 0), at_height(circle(0.14, 8), 0.24)], SMOOTH)
    spine = [(0, 0, 0.16), (0.07, 0, 0.55), (-0.06, 0, 0.95), (0.08, 0, 1.5)]
    trunk = roots.turned(z=30) + tube(spine, (0.17, 0.125, 0.09, 0), 5)
    bough = tube([(0, 0, 0), (0.28, 0, 0.08), (0.38, 0, 0.34), (0.54, 0, 0.46)], (0.085, 0.065, 0.05, 0), 4)
    bough += tube([(0.2, 0, 0.05), (0.17, 0, 0.3), (0.24, 0, 0.52)], (0.05, 0.035, 0), 3)
    boughs = bough.turned(z=-15).moved(0.04, 0, 0.52) + bough.turned(z=190).moved(0, 0, 0.72)
    boughs += bough.resized(0.6).turned(z=25).moved(-0.03, 0, 1.02)
    return [Part("body", (trunk + boughs).painted(gradient(DEADWOOD_SHADE, DEADWOOD, 0, 1.0)))]


def bamboo() -> Model:
    canes = join(placed(_cane(height).turned(y=7, z=angle), 0.18, angle)
                 for angle, height in [(85, 1.4), (200, 1.1), (335, 0.9)])
    return [Part("body", mound(0.42, 0.14, EARTH, SAGE_SHADE, sides=7)), Part("crown", canes)]


def _cane(height: float) -> Shape:
    length = height / 3
    joint = lathe([(0.065, 0), (0.08, length)], 5, SMOOTH).painted(gradient(CANE_SHADE, CANE, 0, length))
    cane = join(joint.moved(z=length * index) for index in range(3))
    cane += sheet(circle(0.08, 5), height).painted(CANE_SHADE)
    leaf = mesh([[(0, 0.04, 0), (0.075, 0.19, 0.07), (0, 0.42, 0.03), (-0.075, 0.19, 0.07)]], FLAT)
    leaf = leaf.painted(gradient(SAGE_SHADE, SAGE, -0.05, 0.3, axis=1))
    return cane + leaf.around(4).moved(z=height - 0.04) + leaf.turned(z=-60).around(3).moved(z=2 * length)
