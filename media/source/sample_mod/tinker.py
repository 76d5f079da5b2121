"""The tinker: a wind-up tin hero with bendy limbs."""

from math import atan2, pi

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import arc
from modelling.paint import GLOSSY, WHITE, Colour, gradient, rgb
from modelling.shape import SMOOTH, Face, Point, Shape, join
from modelling.solids import dome, extrude, lathe, sphere, torus, tube
from models.details import spot
from models.palette import GOLD, GOLD_DARK, INK, IRON, STEEL_DARK, STEEL_LIGHT
from sample_mod import tinker_print
from sample_mod.atlas import Panel
from sample_mod.clockwork import limb, winding_key
from sample_mod.formats.gltf import Finish
from sample_mod.formats.skin import Bend
from sample_mod.motion import SIDES, ease, move, progress

GREEN = rgb(0x07A070)
MINT = rgb(0x35DDA0)
ORANGE = rgb(0xFF6A1A)
PINK = rgb(0xFF5C6C)
PRINTED = Finish("printed_tin", roughness=0.45, is_textured=True)
BULB = Finish("bulb", roughness=0.3, glow=0.8, colour=rgb(0xFF5A3C))

HEM, COLLAR = 0.13, 0.46
HEAD_RADIUS, FACE_RADIUS, FACE_DEPTH = 0.215, 0.175, 0.125
HEAD_WIDTH = 1.12
HEAD_CENTRE = (0, -0.01, 0.615)
# The face looks up by this angle, toward the camera.
GAZE = 22
CROWN = (0, 0.05, 0.81)
KEYHOLE = (0, 0.14, 0.35)
KEY_LEAN = -60
KEY_AXIS = move(x=KEY_LEAN) @ Vector((0, 0, 1))
SHOULDER, ELBOW, WRIST = (0.15, 0, 0.39), (0.25, 0, 0.335), (0.295, -0.01, 0.25)
ANKLE, HIP = (0.115, 0, 0.07), (0.095, 0, 0.19)

BENDS = {
    "aerial": Bend("head", lambda point: ease(point.z, 0.89, CROWN[2])),
    **{f"forearm_{name}": Bend(f"arm_{name}", lambda point: ease(point.z, 0.3, 0.37)) for name in SIDES},
    **{f"foot_{name}": Bend("body", lambda point: progress(point.z, 0.1, 0.17)) for name in SIDES},
}


def tinker() -> Model:
    key = winding_key(0.26, 0.078, 10).turned(x=KEY_LEAN).moved(*KEYHOLE)
    parts = [
        Part("root"),
        Part("body", _body(), (0, 0, HEM), "root"),
        Part("key", key, KEYHOLE, "body"),
        Part("head", _head(), (0, 0, COLLAR), "body"),
        Part("eyes", _on_head(_eyes()), HEAD_CENTRE, "head"),
        Part("smile", _on_head(_smile()), HEAD_CENTRE, "head"),
        Part("aerial", _aerial(), CROWN, "head"),
    ]
    for side in SIDES:
        parts += _limbs(side)
    return parts


def _printed(shape: Shape, panel: Panel) -> Shape:
    """Projects a panel from above on to a shape of radius 1."""
    return shape.painted(WHITE, PRINTED).mapped(lambda point, _: panel.uv(point.x, -point.y))


def _body() -> Shape:
    def wrap(point: Vector, face: Face) -> tuple[float, float]:
        turn = atan2(point.x, -point.y) / pi
        if abs(turn) > 0.99:
            turn = 1 if face.centre.x > 0 else -1  # The seam lies at both ends of the panel.
        down = 0.5 - progress(point.z, HEM, COLLAR)
        return tinker_print.JACKET.uv(turn * tinker_print.JACKET_HALF_GIRTH, down)

    profile = [(0.205, HEM + 0.015), (0.21, 0.22), (0.19, 0.32), (0.15, 0.41), (0.08, COLLAR)]
    jacket = lathe(profile, 16).painted(WHITE, PRINTED).mapped(wrap)
    hem = lathe([(0.2, HEM - 0.01), (0.222, HEM + 0.005), (0.2, HEM + 0.03)], 16, SMOOTH)
    base = lathe([(0, HEM - 0.02), (0.2, HEM - 0.01)], 16).painted(STEEL_DARK)
    socket = dome(0.065, 8, 2).scaled(z=0.7).turned(x=KEY_LEAN).moved(*KEYHOLE).moved(y=0.02)
    return jacket + base + (hem + socket).painted(GOLD, GLOSSY)


def _on_head(shape: Shape) -> Shape:
    """From a head about the origin that faces up."""
    return shape.scaled(x=HEAD_WIDTH).turned(x=90 - GAZE).moved(*HEAD_CENTRE)


def _head() -> Shape:
    helmet = lathe(arc(HEAD_RADIUS, -90, 35, 6), 16, SMOOTH)
    helmet = helmet.painted(gradient(GREEN, MINT, -0.05, 0.25, axis=1), GLOSSY)
    rim = torus(FACE_RADIUS + 0.005, 0.016, 16, 4).moved(z=FACE_DEPTH).painted(GOLD, GLOSSY)
    face = _printed(dome(1, 16, 3), tinker_print.FACE).scaled(z=0.25).resized(FACE_RADIUS).moved(z=FACE_DEPTH)
    crest = tube([(0, y, z) for z, y in arc(HEAD_RADIUS, 56, 230, 8)], 0.026, sides=4).painted(ORANGE, GLOSSY)
    ear = lathe([(0.075, 0), (0.07, 0.045), (0.04, 0.06), (0, 0.065)], 8).turned(y=90).moved(x=0.19)
    ears = ear.painted(gradient(GOLD_DARK, GOLD, 0.18, 0.24, axis=0), GLOSSY).mirrored()
    cap = dome(0.05, 8, 2).scaled(z=0.7).moved(*CROWN).painted(GOLD, GLOSSY)
    return _on_head(helmet + rim + face + crest + ears) + cap


def _eyes() -> Shape:
    """They shut by sinking into the head."""
    across, down = tinker_print.EYE_PLACE
    eye = _printed(dome(1, 12, 2), tinker_print.EYE).scaled(0.95, 1.1, 0.25).resized(tinker_print.EYE_RADIUS)
    eyes = join(eye.turned(x=-3, y=7 * side).moved(across * side, -down, 0.235) for side in SIDES.values())
    return eyes.resized(FACE_RADIUS).moved(z=FACE_DEPTH)


def _smile() -> Shape:
    """It sinks away as the eyes do."""
    mouth = extrude(arc(0.3, 180, 360, 8), 0.06).moved(z=-0.06).painted(INK)
    tongue = spot(0.28, 0.15).moved(0, -0.19, 0.01).painted(PINK)
    return (mouth + tongue).turned(x=9).moved(0, -0.35, 0.25).resized(FACE_RADIUS).moved(z=FACE_DEPTH)


def _aerial() -> Shape:
    wire = tube([(0, 0, 0.025 * step) for step in range(5)], 0.014, sides=5).painted(IRON)
    return (wire + sphere(0.042, 8, 5).moved(z=0.105).painted(WHITE, BULB)).moved(*CROWN)


def _hose(path: list[Point], radius: float) -> Shape:
    """Ribbed, with enough rings to bend."""
    points = [Vector(point) for point in path]
    rings = [start.lerp(end, step / 3) for start, end in zip(points, points[1:]) for step in range(3)]
    rings.append(points[-1])
    hose = tube(rings, radius, sides=6)

    def banded(point: Vector) -> Colour:
        nearest = min(range(len(rings)), key=lambda index: (rings[index] - point).length)
        return STEEL_LIGHT if nearest % 2 else STEEL_DARK

    return hose.painted(banded, GLOSSY)


def _limbs(side: str) -> list[Part]:
    shoulder = sphere(0.058, 8, 4).moved(*SHOULDER).moved(x=0.01).painted(ORANGE, GLOSSY)
    mitten = sphere(0.064, 8, 5) + sphere(0.03, 5, 3).moved(-0.02, -0.058, 0.012)
    forearm = _hose([SHOULDER, ELBOW, WRIST], 0.033) + mitten.moved(*WRIST).painted(ORANGE, GLOSSY)
    boot = _printed(dome(1, 12, 3), tinker_print.BOOT).scaled(0.09, 0.15, 0.085).moved(z=0.015)
    sole = lathe([(0, 0), (1, 0), (1, 0.015)], 12).scaled(0.09, 0.15).painted(IRON)
    foot = (boot + sole).moved(y=-0.085).turned(z=10).moved(ANKLE[0]) + _hose([ANKLE, HIP], 0.038)
    return [limb(side, "arm", shoulder, SHOULDER, "body"),
            limb(side, "forearm", forearm, ELBOW, f"arm_{side}"),
            limb(side, "foot", foot, ANKLE, "root")]
