"""What stands and roosts among the graves."""

from modelling.outlines import polar, symmetric
from modelling.paint import GLOW, gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, sheet, tube
from themes.ornaments import block, chippings, decal, fronds, litter, mushroom, splayed, weed

BARK_LOW, BARK_HIGH = rgb(0x5C4C58), rgb(0xBCA8A0)
STONE_LOW, STONE_HIGH = rgb(0x8488A0), rgb(0xDCE0DC)
RIND_LOW, RIND_HIGH, STEM = rgb(0xB84410), rgb(0xFF8C28), rgb(0x5C8440)
CANDLELIGHT, WITCHLIGHT, SILK, FUR = rgb(0xFFF08C), rgb(0xB4F468), rgb(0xE4E8F4), rgb(0x1C1828)
WITHERED_LOW, WITHERED_HIGH = rgb(0x58684C), rgb(0xA8A880)
WEB_SPOKES = 7
GRIN = symmetric([(0, -0.09), (0.08, -0.075), (0.12, -0.02), (0.04, -0.045), (0, -0.025)])
BAT = symmetric([(0, -0.02), (0.06, 0.06), (0.12, 0.02), (0.17, 0.09), (0.3, 0.06), (0.2, 0.24), (0.06, 0.16),
                 (0.055, 0.27), (0, 0.21)])


def dead_tree() -> Shape:
    bends = [(0, 0, 0), (0.05, 0, 0.22), (-0.04, 0.04, 0.42), (0.06, 0.1, 0.7)]
    trunk = tube(bends, (0.1, 0.06, 0.045, 0), 5)
    bough = tube([(0, 0, 0), (0.18, 0, 0.04), (0.24, 0.04, 0.18), (0.36, 0, 0.22)], (0.04, 0.03, 0.022, 0), 3)
    places = ((0.03, 0.2, -15), (0, 0.3, 190), (-0.02, 0.42, 70))
    boughs = join(bough.resized(1.4 - z).turned(z=turn).moved(x, 0, z) for x, z, turn in places)
    return (trunk + boughs).painted(gradient(BARK_LOW, BARK_HIGH, 0, 0.5))


def broken_column() -> Shape:
    shaft = lathe([(0.11, 0), (0.1, 0.45), (0, 0.42)], 7, 20)
    snapped = shaft.warped(lambda point: (point.x, point.y, point.z * (1 + 2.2 * point.x)), 20)
    return (block(0.3, 0.3, 0.08) + snapped.turned(y=-12)).painted(gradient(STONE_LOW, STONE_HIGH, 0, 0.4))


def pumpkin() -> Shape:
    """Tipped back, so that its face shows from above. The leaves keep it from passing for a coin."""
    rind = lathe([(0.11, -0.12), (0.19, -0.06), (0.19, 0.06), (0.11, 0.13), (0, 0.11)], 9, SMOOTH)
    eyes = decal([(0.025, 0.01), (0.115, 0.01), (0.08, 0.085)], CANDLELIGHT, GLOW).mirrored()
    grin = decal(GRIN, CANDLELIGHT, GLOW)
    stem = tube([(0, 0, 0.1), (0.04, 0, 0.22)], (0.035, 0.02), 4).painted(STEM)
    head = rind.painted(gradient(RIND_LOW, RIND_HIGH, -0.1, 0.1)) + (eyes + grin).moved(y=-0.192) + stem
    return head.turned(x=-35).moved(z=0.15) + fronds(0.36, 0.1, 5, WITHERED_LOW, STEM).scaled(z=0.4)


def bat() -> Shape:
    eyes = decal([(0.008, 0.15), (0.045, 0.16), (0.04, 0.19)], WITCHLIGHT, GLOW).mirrored().moved(y=-0.005)
    perch = block(0.14, 0.14, 0.4, 0.6).painted(gradient(STONE_LOW, STONE_HIGH, 0, 0.4))
    return perch + (decal(BAT, FUR) + eyes).resized(1.2).turned(x=-50).moved(y=-0.06, z=0.42)


def cobweb() -> Shape:
    spoke = sheet([(-0.008, 0), (0.008, 0), (0.008, 0.32), (-0.008, 0.32)])
    heading = 90 + 360 / WEB_SPOKES
    spans = ((0.07, 0.09), (0.15, 0.17), (0.23, 0.25))
    threads = (sheet([(0, near), (0, far), polar(far, heading), polar(near, heading)]) for near, far in spans)
    return (spoke + join(threads)).around(WEB_SPOKES).moved(z=0.04).painted(SILK)


def toadstools() -> Shape:
    return splayed(mushroom(0.1, 0.24, WITCHLIGHT, SILK, GLOW).scaled(z=1.3), 3, 35, 0.06)


ON_WALLS = (dead_tree, pumpkin, cobweb, bat, toadstools, broken_column)
ON_FLOORS = (weed(WITHERED_LOW, WITHERED_HIGH), litter(RIND_LOW), chippings(STONE_LOW))
