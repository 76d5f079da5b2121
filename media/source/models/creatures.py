"""The monsters that are alive, or once were."""

from math import atan2, cos, radians

from mathutils import Matrix, Vector

from modelling.model import Model, Part
from modelling.outlines import arc, circle
from modelling.paint import GLOSSY, GLOW, TINT, WHITE, Material, gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import dome, lathe, sheet, sphere, tube
from models.details import spot
from models.monster_parts import ENAMEL, GULLET, HIDE, grin, horns, on_ball, scowling_eye, spring, wrapped
from models.palette import CREAM, INK, LUSTROUS, STEEL, TINT_DEEP, TINT_SHADE, WARNING

HOPPER_LIGHT = rgb(0xFF5A78)
HOPPER_DARK = rgb(0xD4124E)
TONGUE = rgb(0xFF5F7E)
SHEET_HEM = rgb(0x9C9CF5)
GHOST_FIRE = rgb(0x5CFFE0)
SHROUD = Material("shroud", glow=0.45)

HINGE = (0, 0.27, 0.25)
# Ajar at rest, so that the mouth shows from above.
JAW_REST_ANGLE = -32
# A symbol stays level, so it needs room to clear the skull throughout a bite.
SYMBOL_OVER_SKULL = (0, 0.01, 0.375)
GHOST_HEM_HEIGHT = 0.16
GHOST_FOLDS = 8


def hopper() -> Model:
    radius = 0.225
    # The spring is wider than the head, which would otherwise hide it from above.
    coil = spring(0.36, 0.17, 0.66, 2.75, 0.04).moved(z=0.045)
    body = coil.painted(gradient(STEEL, WHITE, -0.1, 0.3), LUSTROUS)
    head = sphere(radius, 12, 8).painted(gradient(HOPPER_DARK, HOPPER_LIGHT, -0.1, radius), HIDE)
    head += on_ball(scowling_eye(0.078), radius, 34, 48).mirrored()
    head += wrapped(grin(0.4, 0.125, 6), radius, 22) + horns(0.16, WARNING, radius, 100, 35)
    return [Part("body", body + head.scaled(1.1, 1, 0.9).moved(0, 0.06, 0.84))]


def chomper() -> Model:
    # The lower jaw juts out, to show its teeth to the camera.
    bowl = lathe([(0.2, 0), (0.36, 0.09), (0.41, 0.23), (0.385, 0.27), (0.33, 0.25)], 14, SMOOTH)
    body = bowl.painted(gradient(TINT_DEEP, WHITE, 0, 0.25), TINT)
    body += sheet(circle(0.335, 14), 0.25).painted(GULLET)
    body += dome(0.13, 8, 2).scaled(y=1.4, z=0.35).moved(0, -0.08, 0.25).painted(TONGUE, HIDE)
    body += _fangs(0.315, 0.15, (-90, -60, -30, 0, 30, 60, 90)).moved(z=0.25)

    radius = 0.35
    skull = dome(radius, 14, 4).painted(gradient(TINT_SHADE, WHITE, 0, 0.2), TINT)
    skull += on_ball(scowling_eye(0.105, WARNING), radius + 0.015, 30, 27).mirrored()
    spine = lathe([(0.07, -0.02), (0, 0.13)], 4).painted(INK, GLOSSY)
    skull += join(on_ball(spine, radius, 0, elevation) for elevation in (128, 150, 172))
    underside = sheet(circle(radius, 14)).painted(GULLET) + _fangs(0.29, 0.13, (-75, -45, -15, 15, 45, 75))
    jaw = skull.scaled(x=1.08, z=0.85) + underside.scaled(x=1.08, z=-1)
    ajar = Matrix.Translation(HINGE) @ Matrix.Rotation(radians(JAW_REST_ANGLE), 4, "X")
    ajar @= Matrix.Translation((0, -HINGE[1], 0.02))
    return [Part("body", body), Part("jaw", jaw.transformed(ajar), HINGE, "body"),
            Part("symbol", pivot=ajar @ Vector(SYMBOL_OVER_SKULL), parent="jaw")]


def ghost() -> Model:
    radius, centre = 0.28, 0.6
    profile = [(0.35, GHOST_HEM_HEIGHT), (0.3, 0.32), *arc(radius, 0, 90, 5, centre=(0, centre))]
    cloth = lathe(profile, 2 * GHOST_FOLDS).warped(_billow, SMOOTH)
    arm = tube([(0.2, 0, 0.42), (0.32, -0.1, 0.52), (0.35, -0.22, 0.56), (0.35, -0.33, 0.46)],
               [0.1, 0.075, 0.06, 0])
    body = (cloth + arm.mirrored()).painted(gradient(SHEET_HEM, WHITE, 0.1, 0.65), SHROUD)
    face = on_ball(scowling_eye(0.078, INK, GHOST_FIRE), radius, 28, 40).mirrored()
    wail = spot(0.15, 0.16).painted(INK, GLOW)
    face += on_ball(wail, radius + 0.004, 0, 6)
    fang = sheet([(0.008, 0.07), (0.03, 0), (0.055, 0.055)], 0.004).mirrored().painted(WHITE, ENAMEL)
    face += on_ball(fang, radius + 0.004, 0, 6)
    return [Part("body", body + face.moved(z=centre), (0, 0, GHOST_HEM_HEIGHT))]


def _billow(point: Vector) -> Vector:
    """Folds the skirt into points, and lets it trail behind."""
    looseness = max(0.0, 1 - (point.z - GHOST_HEM_HEIGHT) / 0.3)
    fold = cos(GHOST_FOLDS * atan2(point.y, point.x)) * looseness
    spread = 1 + 0.14 * fold
    trail = max(0.0, point.y) * 0.12 * looseness
    return Vector((point.x * spread, point.y * spread + trail, point.z - 0.06 * fold))


def _fangs(radius: float, length: float, azimuths: tuple[int, ...]) -> Shape:
    fang = lathe([(0.062, 0), (0, length)], 5, SMOOTH).painted(gradient(CREAM, WHITE, 0, length), ENAMEL)
    return join(fang.moved(y=-radius).turned(z=azimuth) for azimuth in azimuths)
