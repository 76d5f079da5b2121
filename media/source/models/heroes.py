"""The four heroes: their builds, colours and clothes."""

from mathutils import Vector

from modelling.model import Model
from modelling.outlines import arc
from modelling.paint import GLOSSY, GLOW, WHITE, gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, loft, sheet, torus, tube
from models.folk import SKIN, Figure, assemble, brass_collar, brass_rim, smile
from models.palette import CREAM, EMBER, GOLD, GOLD_LIGHT, INK, LUSTROUS

PIP = Figure(light=rgb(0xFFC247), main=rgb(0xFF9A1F), dark=rgb(0xB8440F), lamplight=rgb(0xFFD23C),
             belly_radius=0.31, neck_height=0.43, head_radius=0.265, head_squash=0.92)
MOSS = Figure(light=rgb(0xB5EC5E), main=rgb(0x6FCB3C), dark=rgb(0x23753A), lamplight=rgb(0xF0F050),
              belly_radius=0.33, neck_height=0.36, head_radius=0.28, head_squash=0.8)
JUNO = Figure(light=rgb(0xCFA0FF), main=rgb(0xA265F2), dark=rgb(0x5B2CA6), lamplight=rgb(0xFFC98F),
              belly_radius=0.28, neck_height=0.56, head_radius=0.235, head_squash=1.08)
BRAM = Figure(light=rgb(0x74C4FF), main=rgb(0x3C92F5), dark=rgb(0x1F44A0), lamplight=rgb(0xFFDB66),
              belly_radius=0.355, neck_height=0.44, head_radius=0.28, head_squash=0.85)

LEAF_DARK = rgb(0x157A3C)
LEAF_LIGHT = rgb(0x3DB54F)
LEAF_VEIN = rgb(0xBDF08A)
SCARF = rgb(0xFF4F7B)
FELT = rgb(0x2C2C52)
FELT_TOP = rgb(0x4B4C80)
HATBAND = rgb(0xE8393F)


def pip() -> Model:
    burner = brass_rim(0.115, 0, sides=10).turned(x=-8).moved(0, 0.03, PIP.crown)
    tuft = _flame(0.115, 0.35, 0.08) + _flame(0.06, 0.22, -0.09).moved(x=-0.055)
    core = _flame(0.07, 0.22, 0.025).painted(gradient(CREAM, GOLD_LIGHT, 0.04, 0.19), GLOW)
    tuft += core.moved(0, -0.072, 0.015)
    outfit = brass_collar(PIP) + smile(PIP) + burner
    return assemble(PIP, outfit, tuft.turned(x=-15, y=8), Vector((0, 0.03, PIP.crown)))


def moss() -> Model:
    leaves = join(_leaf(length).turned(z=angle) for length, angle in
                  [(0.3, 0), (0.31, 60), (0.31, -60), (0.29, 112), (0.29, -112), (0.17, 180)])
    # The stalk curls into the lantern's carrying ring.
    curl = [(x, 0, z) for x, z in arc(0.062, 190, -100, 7, centre=(0.06, 0.13))]
    radii = [0.036 - 0.0024 * index for index in range(len(curl) + 1)]
    stalk = tube([(0, 0, 0), *curl], radii, sides=5, capped=True).painted(LEAF_VEIN, SKIN)
    cap = (leaves + stalk.turned(x=-15)).turned(x=-20)
    return assemble(MOSS, brass_collar(MOSS) + smile(MOSS, 0.058), cap, Vector((0, 0.07, MOSS.crown + 0.01)))


def juno() -> Model:
    finial = lathe([(0.1, -0.025), (0.08, 0.02), (0.03, 0.055), (0, 0.06)], 10, SMOOTH)
    ring = torus(0.078, 0.022, 12, 5).turned(x=78).moved(0, 0.015, 0.12)
    handle = (finial + ring).painted(GOLD, LUSTROUS).turned(x=-5).moved(0, 0.02, JUNO.crown)
    wrap = torus(JUNO.head_radius - 0.012, 0.052, 16, 5).moved(z=JUNO.neck_height - 0.02).painted(SCARF, SKIN)
    tails = _scarf_tail(0.3).turned(z=32) + _scarf_tail(0.22).turned(y=18, z=-12)
    lash = sheet([(0.08, -0.018), (0.15, 0.012), (0.08, 0.018)], 0.008).painted(INK)
    lashes = lash.turned(z=22) + lash.turned(z=52)
    knot = Vector((0.2, 0.08, JUNO.neck_height))
    return assemble(JUNO, wrap + handle + smile(JUNO, 0.04), tails, knot, lashes)


def bram() -> Model:
    profile = [(0, 0), (0.21, 0.012), (0.205, 0.035), (0.125, 0.03), (0.13, 0.11), (0.155, 0.255),
               (0.135, 0.275), (0, 0.275)]
    hat = lathe(profile, 12).painted(gradient(FELT, FELT_TOP, 0.1, 0.275), GLOSSY)
    hat = hat.painted(HATBAND, SKIN, where=lambda face: 0.05 < face.centre.z < 0.1)
    whisker_path = [(-0.005, 0, 0.012), (0.05, -0.016, 0.014), (0.11, -0.016, -0.004), (0.165, 0.022, -0.022)]
    whisker = tube(whisker_path, [0.016, 0.037, 0.028, 0], sides=5).painted(WHITE, SKIN)
    outfit = brass_collar(BRAM) + BRAM.on_head(whisker.mirrored(), 0, 9)
    return assemble(BRAM, outfit, hat.turned(x=-13, y=13), Vector((0.035, 0.08, BRAM.crown - 0.025)))


def _flame(radius: float, height: float, lean: float) -> Shape:
    profile = [(0.55, 0), (1, 0.22), (0.95, 0.42), (0.62, 0.62), (0.26, 0.82), (0, 1)]
    drop = lathe(profile, 8).scaled(radius, radius, height)
    bent = drop.warped(lambda point: point + Vector((lean * (point.z / height) ** 2, 0, 0)), SMOOTH)
    return bent.painted(gradient(GOLD, EMBER, -height * 0.15, height * 0.6), GLOW)


def _leaf(length: float) -> Shape:
    """Points north from the origin, drooping to follow the head."""
    sections, spine = [], []
    for along, width in [(0, 0.03), (0.3, 0.22), (0.56, 0.29), (0.8, 0.2), (1, 0)]:
        y, half_width = along * length, width * length
        z = 0.04 - 1.1 * y ** 2
        edge = z - half_width * 0.3
        sections.append([(-half_width, y, edge), (0, y, z), (half_width, y, edge)])
        spine.append((0, y, z))
    blade = loft(sections, crease=70).painted(gradient(LEAF_DARK, LEAF_LIGHT, 0, length, axis=1), SKIN)
    return blade + tube(spine[:-1], [0.012, 0.011, 0.009, 0], sides=3).painted(LEAF_VEIN, SKIN)


def _scarf_tail(length: float) -> Shape:
    """Streams east from the origin, in stripes."""
    stations = [(0, 0.03, 0), (0.35, 0.05, 0.035), (0.62, 0.06, 0.01), (0.8, 0.064, 0.005), (1, 0.068, 0.03)]
    rings = [[(along * length, -width, z - 0.02), (along * length, width, z), (along * length, 0, z + 0.02)]
             for along, width, z in stations]
    tail = loft(rings, crease=70, top=True).painted(SCARF, SKIN)
    return tail.painted(CREAM, SKIN, where=lambda face: 0.62 < face.centre.x / length < 0.8)
