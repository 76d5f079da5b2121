"""Two robots of one make, the second much the worse for wear."""

from math import sin

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import inset, polar, rectangle, symmetric
from modelling.paint import GLOSSY, GLOW, WHITE, Colour, gradient, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape, join, mesh
from modelling.solids import box, extrude, lathe, sheet, tube
from models.details import rivet, spot
from models.monster_parts import ENAMEL, HIDE
from models.palette import DANGER, INK, IRON, LUSTROUS, STEEL, STEEL_DARK, STEEL_LIGHT, WARNING

TEAL = rgb(0x19B5C9)
RUST = rgb(0xC8692C)
EYE_RED = rgb(0xD81414)
AMBER = rgb(0xFF8A00)
AMBER_LIGHT = rgb(0xFFD060)
FLAME_CORE = rgb(0xFFF27A)
FLAME_TIP = rgb(0xFF4A12)

LAMP_CENTRE = (0.39, 0.2, 0.54)
VANE_ARROW = symmetric([(0.032, 0.03), (0.032, 0.21), (0.11, 0.21), (0, 0.37)])
VANE_CENTRE = (0, 0.1, 1.08)
EXHAUST_MOUTH = (0.3, 0.26, 0.44)
NECK_HEIGHT = 0.38
HEAD_HEIGHT = 0.3
# The face leans back, toward the camera.
FACE_LEAN = 0.16
FACE_ANGLE = 62


def robot() -> Model:
    eyes = _bulging_eye().moved(0.145, -0.04, HEAD_HEIGHT - 0.01).mirrored()
    head = (_head(TEAL, Shape()) + eyes).moved(z=NECK_HEIGHT)
    x, y, z = LAMP_CENTRE
    lamp = _beacon().moved(x, y, z)
    return [Part("body", _chassis(TEAL) + head),
            Part("lamp_left", lamp, LAMP_CENTRE, "body"),
            Part("lamp_right", lamp.scaled(x=-1), (-x, y, z), "body")]


def broken_robot() -> Model:
    """Giddy, rocket-driven, and signalling every way at once."""
    eyes = _giddy_eye(0.135, WHITE).moved(-0.105, 0.07, 0.02)
    eyes += _giddy_eye(0.095, WARNING).turned(z=150).moved(0.135, 0.05, 0.02)
    head = _head(RUST, eyes).turned(y=-10).moved(0, -0.04, NECK_HEIGHT + 0.03)
    mast = tube([(0, 0.1, 0.65), VANE_CENTRE], 0.025, sides=4).painted(IRON)
    nozzle = lathe([(0.06, -0.2), (0.105, 0.02)], 6).painted(STEEL_DARK, GLOSSY)
    body = _chassis(RUST).warped(_dent, FLAT) + head + mast + _on_exhaust(nozzle).mirrored()
    x, y, z = EXHAUST_MOUTH
    flame = _on_exhaust(_flame())
    return [Part("body", body),
            Part("vane", _vane().moved(*VANE_CENTRE), VANE_CENTRE, "body"),
            Part("flame_left", flame, EXHAUST_MOUTH, "body"),
            Part("flame_right", flame.scaled(x=-1), (-x, y, z), "body")]


def _bulging_eye() -> Shape:
    """The eye on the +X side. It bulges from the top of the head, so that it shows in every facing."""
    ball = lathe([(0.14, -0.05), (0.125, 0.07), (0, 0.11)], 8, SMOOTH).painted(WHITE, ENAMEL)
    pupil = lathe([(0.075, 0.092), (0, 0.125)], 6).painted(gradient(EYE_RED, INK, 0.092, 0.11), GLOW)
    brow = sheet(rectangle(0.27, 0.06), 0.1).moved(y=0.115).turned(z=18).painted(INK)
    socket = spot(0.33, 0.33, 6).moved(z=0.014).painted(INK)
    return (ball + pupil + brow).turned(x=12).moved(z=0.03) + socket


def _beacon() -> Shape:
    """It stands out past the tread, and tall enough to show over the head from the far side."""
    holder = lathe([(0, -0.4), (0.14, 0), (0, 0)], 5).painted(INK)
    glass = lathe([(0.12, 0), (0.11, 0.16), (0, 0.23)], 5, SMOOTH)
    return holder + glass.painted(gradient(AMBER, AMBER_LIGHT, 0.12, 0.23), GLOW)


def _giddy_eye(radius: float, colour: Colour) -> Shape:
    steps = 12
    edges = []
    for step in range(steps + 1):
        along = step / steps
        middle, angle = 0.12 + 0.76 * along, 500 * along
        edges.append([(*polar(middle + side, angle), 0.1) for side in (-0.12, 0.12)])
    spiral = mesh([*inner, *outer[::-1]] for inner, outer in zip(edges, edges[1:]))
    rim = lathe([(1.12, -0.4), (1.12, 0), (0, 0)], 10, FLAT)
    eye = (rim + spiral).painted(INK) + spot(2, 2, 10).moved(z=0.05).painted(colour, ENAMEL)
    return eye.resized(radius)


def _vane() -> Shape:
    arrow = sheet(inset(VANE_ARROW, -0.024)).painted(INK) + sheet(VANE_ARROW, 0.012).painted(WARNING, GLOW)
    return arrow.around(4).turned(z=20) + rivet(0.06, DANGER, 6).moved(z=0.014)


def _flame() -> Shape:
    flame = lathe([(0.08, 0), (0.125, 0.12), (0.075, 0.26), (0, 0.46)], 5, SMOOTH)
    return flame.painted(gradient(FLAME_CORE, FLAME_TIP, 0.02, 0.28), GLOW)


def _on_exhaust(shape: Shape) -> Shape:
    """Points back and outward, so that it shows from the front too."""
    return shape.turned(x=-62, z=-38).moved(*EXHAUST_MOUTH)


def _chassis(colour: Colour) -> Shape:
    hull = extrude(rectangle(0.58, 0.54, chamfer=0.05), 0.3, bevel=0.04).moved(0, 0.03, 0.1)
    chassis = hull.painted(gradient(shade(colour, 0.35), shade(colour, 0.8), 0.1, 0.4), HIDE)
    side = extrude(rectangle(0.24, 0.68, chamfer=0.075), 0.17, bottom=True).turned(y=90)
    tread = side.moved(0.23, 0.03, 0.12).painted(IRON)
    cleat = box(0.18, 0.05, 0.03).without_underside().painted(STEEL)
    tread += join(cleat.moved(0.318, y, 0.245) for y in (-0.2, -0.045, 0.11, 0.26))
    ram = lathe([(0.075, 0), (0, 0.165)], 4, FLAT).turned(x=90).painted(STEEL_LIGHT, LUSTROUS)
    bumper = box(0.5, 0.08, 0.16).without_underside().moved(0, -0.26, 0.14).painted(DANGER, HIDE)
    return chassis + tread.mirrored() + bumper + join(ram.moved(x, -0.26, 0.14) for x in (-0.16, 0, 0.16))


def _head(colour: Colour, eyes: Shape) -> Shape:
    def lean(point: Vector) -> Vector:
        setback = FACE_LEAN * point.z / HEAD_HEIGHT if point.y < 0 else 0
        return point + Vector((0, setback, 0))

    casing = extrude(rectangle(0.48, 0.46, chamfer=0.035), HEAD_HEIGHT, bevel=0.025).warped(lean, FLAT)
    face = sheet(rectangle(0.4, 0.28), 0.002).painted(STEEL_LIGHT, GLOSSY) + eyes
    face += sheet(rectangle(0.3, 0.075), 0.006).moved(y=-0.095).painted(INK)
    tooth = sheet(rectangle(0.045, 0.05), 0.01).painted(WHITE, ENAMEL)
    face += join(tooth.moved(x, -0.095) for x in (-0.105, -0.035, 0.035, 0.105))
    face = face.turned(x=FACE_ANGLE).moved(0, -0.232 + FACE_LEAN * 0.47, HEAD_HEIGHT * 0.47)
    vent = sheet(rectangle(0.22, 0.025), HEAD_HEIGHT + 0.004).painted(STEEL_DARK)
    return casing.painted(colour, HIDE) + face + vent.moved(y=0.08) + vent.moved(y=0.14)


def _dent(point: Vector) -> Vector:
    return point + Vector((0, 0.02 * sin(23 * point.x + 9 * point.z),
                           0.14 * point.z * sin(11 * point.x + 13 * point.y)))
