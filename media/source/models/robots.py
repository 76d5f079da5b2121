"""Two robots of one make, the second much the worse for wear."""

from math import sin

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import inset, rectangle
from modelling.paint import GLOSSY, GLOW, WHITE, Colour, gradient, rgb, shade
from modelling.shape import FLAT, Shape, join
from modelling.solids import box, dome, extrude, lathe, sheet, sphere, tube
from models.details import spot
from models.monster_parts import ENAMEL, HIDE, cross, scowling_eye, spring
from models.palette import DANGER, INK, IRON, LUSTROUS, STEEL, STEEL_DARK, STEEL_LIGHT, WARNING

PAINTWORK = rgb(0x19B5C9)
RUST = rgb(0xC8692C)
EYE_RED = rgb(0xFF3524)

ARROW = [(-0.11, -0.055), (-0.02, -0.055), (-0.02, -0.135), (0.12, 0), (-0.02, 0.135), (-0.02, 0.055),
         (-0.11, 0.055)]
LAMP_CENTRE = (0.27, 0.14, 0.76)
NECK_HEIGHT = 0.38
HEAD_HEIGHT = 0.3
# The face leans back, toward the camera.
FACE_LEAN = 0.16
FACE_ANGLE = 62


def robot() -> Model:
    eyes = scowling_eye(0.082, EYE_RED, WARNING).moved(0.11, 0.05, 0.01).mirrored()
    head = _head(PAINTWORK, eyes).moved(z=NECK_HEIGHT)
    x, y, z = LAMP_CENTRE
    stalk = tube([(x, y, 0.3), (x, y, z - 0.03)], 0.025, sides=4).painted(IRON)
    lamp = extrude(inset(ARROW, -0.018), 0.04).painted(INK) + sheet(ARROW, 0.045).painted(WARNING, GLOW)
    lamp = lamp.moved(x, y, z - 0.02)
    return [Part("body", _chassis(PAINTWORK) + head + stalk.mirrored()),
            Part("lamp_left", lamp, LAMP_CENTRE, "body"),
            Part("lamp_right", lamp.scaled(x=-1), (-x, y, z), "body")]


def broken_robot() -> Model:
    eyes = scowling_eye(0.082, EYE_RED, WARNING).moved(-0.11, 0.05, 0.01)
    eyes += spot(0.15, 0.15).moved(0.11, 0.04, 0.006).painted(INK)
    head = _head(RUST, eyes)
    head += cross(0.2, 0.055).moved(-0.08, 0.08, HEAD_HEIGHT + 0.012).painted(STEEL_LIGHT)
    coil = spring(0.06, 0.075, 0.19, 2.25, 0.02).turned(y=38).moved(0.1, 0.1, HEAD_HEIGHT - 0.07)
    head += coil.painted(WARNING, LUSTROUS)
    wire = tube([(0.11, -0.12, 0.19), (0.2, -0.25, 0.22), (0.29, -0.28, 0.08)], 0.018, sides=3)
    pupil = dome(0.045, 6, 1).scaled(z=0.5).moved(z=0.072).painted(EYE_RED, GLOW)
    eyeball = sphere(0.08, 8, 4).painted(WHITE, ENAMEL) + pupil
    head += wire.painted(DANGER) + eyeball.turned(x=45).moved(0.3, -0.29, 0.02)
    head = head.turned(y=-13, z=-8).moved(0, -0.02, NECK_HEIGHT + 0.045)
    return [Part("body", _chassis(RUST).warped(_dent, FLAT) + head)]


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
