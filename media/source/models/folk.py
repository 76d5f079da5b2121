"""What all lantern folk have: a glowing belly, a round head with a face, hands and feet."""

from dataclasses import dataclass
from math import cos, radians, sin

import numpy
from mathutils import Matrix, Vector

from modelling.model import Model, Part
from modelling.outlines import Outline, arc, polar
from modelling.paint import GLOSSY, GLOW, WHITE, Colour, Material, gradient, mix, rgb
from modelling.shape import SMOOTH, Shape
from modelling.solids import dome, lathe, sheet, sphere, tube
from models.details import flame_outline, spot
from models.palette import CREAM, EMBER, GOLD, GOLD_DARK, INK

BLUSH = rgb(0xFF7D8C)
MOUTH = rgb(0x6E1730)
SKIN = Material("skin", roughness=0.55, glow=0.15)

BELLY_BOTTOM = 0.12
PANES = 6
SIDES = 18
# The camera looks down, so the face sits high on the head.
EYE_ELEVATION = 35
EYE_AZIMUTH = 29
EYE_RADIUS = 0.102


@dataclass(frozen=True)
class Figure:
    light: Colour
    main: Colour
    dark: Colour
    lamplight: Colour
    belly_radius: float
    neck_height: float
    head_radius: float
    head_squash: float

    @property
    def head_centre(self) -> float:
        return self.neck_height + 0.45 * self.head_radius * self.head_squash

    @property
    def crown(self) -> float:
        return self.head_centre + self.head_radius * self.head_squash

    def head_point(self, azimuth: float, elevation: float) -> Vector:
        """Azimuth 0 is the middle of the face."""
        x, y = polar(self.head_radius * cos(radians(elevation)), azimuth - 90)
        rise = self.head_radius * self.head_squash * sin(radians(elevation))
        return Vector((x, y, self.head_centre + rise))

    def on_head(self, shape: Shape, azimuth: float, elevation: float) -> Shape:
        """Lays a shape that faces up on the head, with its north toward the crown."""
        point = self.head_point(azimuth, elevation)
        normal = Vector((point.x, point.y, (point.z - self.head_centre) / self.head_squash ** 2))
        rotation = normal.to_track_quat("Z", "Y").to_matrix().to_4x4()
        return shape.transformed(Matrix.Translation(point) @ rotation)


def assemble(figure: Figure, outfit: Shape, hat: Shape, hat_root: Vector, lashes: Shape = Shape()) -> Model:
    """The outfit is fixed to the body, the hat wobbles about its root, and lashes blink with the eyes."""
    shoulder = Vector((figure.belly_radius * 0.88, 0, figure.neck_height - 0.09))
    hand = _hand(figure).moved(*shoulder)
    ankle = Vector((figure.belly_radius * 0.52, -0.1, 0))
    foot = _foot(figure).moved(*ankle)
    eyes = _eyes(figure) + figure.on_head(lashes, EYE_AZIMUTH, EYE_ELEVATION).mirrored()
    eye_centre = figure.head_point(EYE_AZIMUTH, EYE_ELEVATION)
    return [
        Part("body", _belly(figure) + _head(figure) + outfit, (0, 0, BELLY_BOTTOM - 0.04)),
        Part("eyes", eyes, (0, eye_centre.y, eye_centre.z), "body"),
        Part("hat", hat.moved(*hat_root), hat_root, "body"),
        Part("hand_left", hand, shoulder, "body"),
        Part("hand_right", hand.scaled(x=-1), (-shoulder.x, shoulder.y, shoulder.z), "body"),
        Part("foot_left", foot, ankle),
        Part("foot_right", foot.scaled(x=-1), (-ankle.x, ankle.y, ankle.z)),
    ]


def brass_rim(radius: float, height: float, sides: int = SIDES) -> Shape:
    rim = lathe([(radius, -0.025), (radius + 0.004, 0.012), (radius - 0.05, 0.034)], sides, SMOOTH)
    return rim.painted(gradient(GOLD_DARK, GOLD, -0.025, 0.012), GLOSSY).moved(z=height)


def brass_collar(figure: Figure) -> Shape:
    return brass_rim(figure.head_radius + 0.012, figure.neck_height)


def smile(figure: Figure, width: float = 0.05) -> Shape:
    mouth = sheet(arc(width, 180, 360, 6), 0.004).painted(MOUTH)
    tongue = spot(width, width * 0.5, 6).moved(0, -width * 0.68, 0.006).painted(BLUSH)
    return figure.on_head(mouth + tongue, 0, 14)


def _belly_profile(figure: Figure) -> Outline:
    """Wider than the head, so that the panes show from above."""
    height = figure.neck_height - BELLY_BOTTOM
    radius = figure.belly_radius
    return [(radius * 0.9, BELLY_BOTTOM), (radius, BELLY_BOTTOM + height * 0.3),
            (radius * 0.96, BELLY_BOTTOM + height * 0.65), (figure.head_radius * 0.92, figure.neck_height)]


def _belly(figure: Figure) -> Shape:
    profile = _belly_profile(figure)
    heart_height = profile[1][1]

    def lamplight(position: Vector) -> Colour:
        return mix(CREAM, figure.lamplight, abs(position.z - heart_height) / 0.15)

    glass = lathe(profile, SIDES).painted(lamplight, GLOW)
    rib = tube([(0, radius, height) for radius, height in profile], 0.024, sides=4)
    ribs = rib.painted(figure.dark, SKIN).turned(z=180 / PANES).around(PANES)
    # The bottom is closed because it shows when a hero tumbles.
    base_radius = figure.belly_radius * 0.97
    base_profile = [(0, -0.05), (base_radius, -0.025), (base_radius, 0.025), (base_radius - 0.05, 0.04)]
    base = lathe(base_profile, SIDES).painted(figure.main, SKIN).moved(z=BELLY_BOTTOM)
    return glass + ribs + base + _wick_flame(profile)


def _wick_flame(profile: Outline) -> Shape:
    """The flame that shows in the front pane."""
    radii, heights = zip(*profile)

    def onto_glass(point: Vector) -> Vector:
        height = heights[2] - 0.01 + point.y
        return Vector((point.x, -0.012 - numpy.interp(height, heights, radii), height))

    flame = sheet(flame_outline(0.15)).painted(gradient(GOLD, EMBER, -0.14, 0.04, axis=1), GLOW)
    return flame.warped(onto_glass)


def _head(figure: Figure) -> Shape:
    skull = lathe(arc(figure.head_radius, -28, 90, 6), SIDES, SMOOTH).scaled(z=figure.head_squash)
    skin = gradient(figure.main, figure.light, figure.head_centre, figure.crown + 0.05)
    cheek = spot(0.085, 0.055).moved(z=0.003).painted(mix(figure.main, BLUSH, 0.8), SKIN)
    return skull.moved(z=figure.head_centre).painted(skin, SKIN) + figure.on_head(cheek, 47, 9).mirrored()


def _eyes(figure: Figure) -> Shape:
    outline = lathe([(1.08, -0.3), (1.07, 0.02), (0.9, 0.06)], 14).painted(mix(figure.dark, INK, 0.4))
    white = dome(1, 14, 2).scaled(z=0.36).painted(WHITE, Material("eye", roughness=0.3, glow=0.7))
    pupil = dome(0.72, 12, 2).scaled(z=0.3).moved(z=0.22)
    pupil = pupil.painted(gradient(figure.dark, INK, -0.8, -0.1, axis=1))
    # Both glints are on the side of the key light, so the eyes are not mirror images.
    glint = spot(0.5, 0.44).moved(-0.22, 0.26, 0.53).painted(WHITE, GLOW)
    eyes = Shape()
    for side in (-1, 1):
        eye = outline + white + (pupil + glint).moved(x=-0.13 * side, y=-0.04)
        eye = eye.scaled(EYE_RADIUS * 0.88, EYE_RADIUS * 1.05, EYE_RADIUS * 0.8).moved(z=-0.003)
        eyes += figure.on_head(eye, EYE_AZIMUTH * side, EYE_ELEVATION)
    return eyes


def _hand(figure: Figure) -> Shape:
    wrist = (0.06, -0.06, -0.055)
    arm = tube([(-0.02, 0, 0.01), wrist], 0.032, sides=5).painted(figure.dark, SKIN)
    return arm + sphere(0.066, 8, 5).moved(*wrist).painted(figure.light, SKIN)


def _foot(figure: Figure) -> Shape:
    profile = [(0, 0), (0.1, 0), (0.105, 0.04), (0.07, 0.09), (0, 0.11)]
    boot = lathe(profile, 10, crease=70).scaled(y=1.45).moved(y=-0.11)
    return boot.painted(gradient(figure.dark, mix(figure.dark, figure.main, 0.4), 0, 0.11), SKIN).turned(z=16)
