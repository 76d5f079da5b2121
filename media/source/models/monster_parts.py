"""What several monsters share: a glare, a grin, a spring and a pair of boots."""

from math import cos, sin

from mathutils import Vector

from modelling.model import Part
from modelling.outlines import arc, inset, polar, rectangle
from modelling.paint import GLOSSY, GLOW, WHITE, Colour, Material, rgb
from modelling.shape import SMOOTH, Shape, join, mesh
from modelling.solids import dome, extrude, sheet, tube
from models.details import spot
from models.palette import INK

GULLET = rgb(0x4A0A22)
ENAMEL = Material("enamel", roughness=0.3, glow=0.6)
HIDE = Material("hide", roughness=0.4, glow=0.15)

# The top is cut off at a slant, low beside the nose.
SCOWLING_EYE = arc(1, 170, 410, 6)
SPRING_STEPS_PER_TURN = 12


def on_ball(shape: Shape, radius: float, azimuth: float, elevation: float) -> Shape:
    """Lays a shape that faces up on a ball about the origin. Azimuth 0 is the middle of the face."""
    return shape.moved(z=radius).turned(x=90 - elevation, z=azimuth)


def wrapped(shape: Shape, radius: float, elevation: float) -> Shape:
    """Bends a flat shape round the front of a ball. Its faces must be small, or they sink in."""
    def bend(point: Vector) -> Vector:
        across, up = point.x / radius, point.y / radius
        return Vector((sin(across) * cos(up), sin(up), cos(across) * cos(up))) * (radius + point.z)

    return shape.warped(bend, SMOOTH).turned(x=90 - elevation)


def scowling_eye(size: float, white: Colour = WHITE, pupil: Colour = INK, brow: Colour = INK) -> Shape:
    """The eye on the +X side, facing up."""
    eye = extrude(inset(SCOWLING_EYE, -0.14), 0.4).moved(z=-0.35).painted(INK)
    eye += sheet(SCOWLING_EYE, 0.08).painted(white, ENAMEL)
    eye += spot(0.85, 0.9).moved(-0.18, -0.08, 0.11).painted(pupil, GLOW)
    eye += extrude(rectangle(2.2, 0.42), 0.4).turned(z=22).moved(-0.15, 0.62, -0.2).painted(brow)
    return eye.resized(size)


def grin(width: float, depth: float, teeth: int) -> Shape:
    """A crescent of pointed teeth that faces up, in small faces so that it can be wrapped."""
    def point(place: float, down: float, height: float) -> tuple[float, float, float]:
        across = 2 * place / teeth - 1
        gape = depth * (1 - 0.8 * across ** 2)
        return across * width / 2, 0.45 * depth * across ** 2 - gape * down, height

    def fang(index: int) -> list[tuple[float, float, float]]:
        return [point(index, 0.08, 0.016), point(index + 0.5, 0.75, 0.016), point(index + 1, 0.08, 0.016)]

    corners = ((0, 0), (0, 1), (1, 1), (1, 0))
    mouth = mesh([point(index + step, down, 0.01) for step, down in corners] for index in range(teeth))
    return mouth.painted(GULLET) + mesh(map(fang, range(teeth))).painted(WHITE, ENAMEL)


def spring(bottom_radius: float, top_radius: float, height: float, turns: float, wire: float) -> Shape:
    steps = round(turns * SPRING_STEPS_PER_TURN)
    path = []
    for step in range(steps + 1):
        share = step / steps
        radius = bottom_radius + (top_radius - bottom_radius) * share
        path.append((*polar(radius, 90 + 360 * turns * share), height * share))
    return tube(path, wire, sides=4)


def horns(size: float, colour: Colour, radius: float, azimuth: float, elevation: float) -> Shape:
    """A pair on a ball, curving toward its crown."""
    horn = tube([(0, 0, -0.2), (0, 0, 0.5), (0, 0.45, 1)], [0.38, 0.28, 0], sides=5).resized(size)
    return on_ball(horn.painted(colour, HIDE), radius, azimuth, elevation).mirrored()


def cross(length: float, width: float) -> Shape:
    """An X that faces up."""
    return join(sheet(rectangle(length, width)).turned(z=angle) for angle in (45, -45))


def boots(colour: Colour, trousers: Colour, apart: float, hip_height: float) -> list[Part]:
    """The feet stay out of the body, so that they keep to the floor while it rocks."""
    boot = dome(0.1, 8, 2).scaled(y=1.6, z=1.1).moved(y=-0.13).painted(colour, GLOSSY)
    leg = tube([(0, -0.05, 0.04), (0, 0, hip_height)], 0.05, sides=4).painted(trousers)
    foot = (boot + leg).turned(z=10).moved(apart, -0.05)
    return [Part("foot_left", foot, (apart, -0.05, 0)),
            Part("foot_right", foot.scaled(x=-1), (-apart, -0.05, 0))]
