"""A clockwork crab in red enamel, with brass pincers."""

from modelling.model import Model, Part
from modelling.outlines import Outline, inset, polar, rectangle
from modelling.paint import GLOSSY, WHITE, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join, mesh
from modelling.solids import extrude, lathe, sheet, sphere, terrace, tube
from models.details import spot
from models.monster_parts import SCOWLING_EYE
from models.palette import DANGER, GOLD, GOLD_DARK, GOLD_LIGHT, INK, IRON, STEEL, STEEL_LIGHT
from sample_mod.clockwork import limb, winding_key
from sample_mod.formats.gltf import Finish
from sample_mod.motion import SIDES

CRIMSON = rgb(0x9C0F24)
SCARLET = rgb(0xFF3A28)
ENAMEL = Finish("enamel", roughness=0.25)
LAMP = Finish("lamp", glow=1.0, colour=rgb(0xFFF04A))

CENTRE = (0, 0.1, 0.22)
SHELL_WIDTH = 1.25
KEYHOLE = (0, 0.17, 0.36)
EYE_SOCKET = (0, -0.02, 0.33)
SHOULDER, KNUCKLE = (0.2, 0.02, 0.2), (0.275, -0.17, 0.24)
# Each leg's hip, and its bearing from east.
LEGS = [((0.2, 0.07, 0.19), -8), ((0.19, 0.15, 0.19), 22), ((0.14, 0.21, 0.19), 52)]

# The two halves of the left pincer, which points south from its knuckle.
FINGER: Outline = [(-0.01, 0.02), (0.0, -0.07), (0.035, -0.1), (0.005, -0.135), (0.04, -0.16),
                   (-0.025, -0.28), (0.085, -0.21), (0.125, -0.11), (0.09, 0.0)]
THUMB: Outline = [(-0.06, 0.01), (-0.115, -0.07), (-0.125, -0.15), (-0.08, -0.25), (-0.07, -0.15),
                  (-0.04, -0.13), (-0.055, -0.095), (0.0, -0.04)]


def crab() -> Model:
    parts = [
        Part("root", pivot=CENTRE),
        Part("body", _shell() + _mouth(), CENTRE, "root"),
        Part("eyes", _eyes(), EYE_SOCKET, "body"),
        Part("key", winding_key(0.17, 0.058, 10).moved(*KEYHOLE), KEYHOLE, "body"),
    ]
    for side in SIDES:
        parts += _limbs(side)
    return parts


def _shell() -> Shape:
    back = lathe([(0.215, 0.015), (0.195, 0.085), (0.12, 0.145), (0, 0.165)], 14, SMOOTH)
    seam = lathe([(0.21, -0.02), (0.232, 0), (0.21, 0.025)], 14, SMOOTH).painted(GOLD, GLOSSY)
    belly = lathe([(0, -0.11), (0.15, -0.09), (0.21, -0.02)], 14).painted(gradient(STEEL, IRON, -0.12, 0))
    spike = lathe([(0.036, 0), (0, 0.105)], 5, SMOOTH).painted(STEEL_LIGHT, GLOSSY).turned(y=48)
    spikes = join(spike.turned(z=angle).moved(*polar(0.165, angle), 0.09) for angle in range(-10, 191, 40))
    shell = back.painted(gradient(CRIMSON, SCARLET, -0.04, 0.14), ENAMEL) + seam + belly + spikes
    return shell.scaled(x=SHELL_WIDTH).moved(*CENTRE)


def _mouth() -> Shape:
    gape = extrude(rectangle(0.21, 0.085, chamfer=0.022), 0.06).moved(z=-0.06).painted(INK)
    fang = mesh([[(-0.024, 0.034, 0.004), (0, -0.032, 0.004), (0.024, 0.034, 0.004)]]).painted(WHITE)
    fangs = (fang.moved(x=0.024) + fang.moved(x=0.072)).mirrored()
    return (gape + fangs).turned(x=52).moved(0, -0.135, 0.265)


def _eyes() -> Shape:
    eye = extrude(inset(SCOWLING_EYE, -0.16), 0.6, bottom=True).moved(z=-0.55).painted(INK)
    eye += sheet(SCOWLING_EYE, 0.1).painted(WHITE, LAMP)
    eye += spot(0.6, 0.95, 6).moved(-0.15, -0.1, 0.15).painted(INK)
    brow = extrude(rectangle(2.3, 0.42), 0.7, bottom=True).turned(z=22).moved(-0.1, 0.66, -0.4).painted(INK)
    stalk = tube([(0.07, 0, -0.02), (0.09, -0.01, 0.07)], 0.022, sides=4).painted(STEEL)
    lamp = (eye + brow).resized(0.068).turned(x=42).moved(0.092, -0.04, 0.09)
    return (stalk + lamp).mirrored().moved(*EYE_SOCKET)


def _blade(outline: Outline) -> Shape:
    blade = terrace(outline, [(0.012, -0.035), (0, 0), (0.012, 0.035)], FLAT)
    blade += sheet(inset(outline, 0.012), -0.035).inside_out()
    brass = blade.painted(GOLD_DARK, GLOSSY)
    brass = brass.painted(gradient(GOLD_LIGHT, GOLD, -0.25, -0.08, axis=1), GLOSSY,
                          where=lambda face: face.normal.z > 0.99)
    return brass.turned(x=4, z=-8).moved(*KNUCKLE)


def _leg() -> Shape:
    """Reaches east from its hip, and down to the floor."""
    thigh = tube([(0, 0, 0), (0.15, 0, 0.05)], 0.025, sides=4).painted(IRON)
    shin = tube([(0.135, 0, 0.09), (0.165, 0, 0.03), (0.215, 0, -0.19)], [0, 0.038, 0], sides=4)
    return thigh + shin.painted(gradient(INK, DANGER, -0.19, 0), ENAMEL)


def _limbs(side: str) -> list[Part]:
    arm = tube([SHOULDER, (0.3, -0.06, 0.2), KNUCKLE], 0.032, sides=5).painted(IRON)
    cuff = sphere(0.075, 8, 4).scaled(x=1.15).moved(*KNUCKLE)
    claw = arm + cuff.painted(gradient(CRIMSON, SCARLET, 0.17, 0.3), ENAMEL) + _blade(FINGER)
    parts = [limb(side, "claw", claw, SHOULDER, "body"),
             limb(side, "thumb", _blade(THUMB), KNUCKLE, f"claw_{side}")]
    for index, (hip, bearing) in enumerate(LEGS):
        parts.append(limb(side, f"leg{index}", _leg().turned(z=bearing).moved(*hip), hip, "root"))
    return parts
