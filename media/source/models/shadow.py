"""The lantern folk's wicked double, which wears the colour of the hero that it mirrors."""

from dataclasses import replace

from mathutils import Vector

from modelling.model import Model, Part
from modelling.outlines import arc, inset
from modelling.paint import GLOW, TINT_GLOW, WHITE, gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import dome, lathe, sheet, sphere, tube
from models.folk import BELLY_BOTTOM, EYE_AZIMUTH, EYE_ELEVATION, PANES
from models.heroes import PIP, pip
from models.monster_parts import HIDE, grin, wrapped
from models.palette import EMBER, GOLD_LIGHT, TINT_SHADE

SOOT = rgb(0x17122B)
SMOKE = rgb(0x463C6B)
SMOKE_LIGHT = rgb(0x8F82BD)
GLARE = rgb(0xFFF7B8)

SIDES = 12
SLANTED_EYE = [(-0.075, -0.04), (-0.01, -0.062), (0.055, -0.04), (0.085, 0.015), (0.085, 0.07)]
FIRE_HEIGHT = PIP.crown - 0.07
# Floats over the horns, where nothing hides it whichever way the shadow faces.
SYMBOL_PLACE = (0, 0, PIP.crown + 0.36)


def shadow() -> Model:
    """Takes Pip's parts and pivots, so that the heroes' motions fit it."""
    hand, foot = _hand(), _foot()
    limbs = {"hat": _horns(), "hand_left": hand, "hand_right": hand.scaled(x=-1),
             "foot_left": foot, "foot_right": foot.scaled(x=-1)}
    parts = {part.name: part for part in pip()}
    shapes = {name: shape.moved(*parts[name].pivot) for name, shape in limbs.items()}
    shapes |= {"body": _belly() + _head() + _scarf(), "eyes": _eyes()}
    fire = Part("fire", _fire().moved(z=FIRE_HEIGHT), (0, 0, FIRE_HEIGHT), "body")
    symbol = Part("symbol", pivot=SYMBOL_PLACE, parent="body")
    return [*(replace(part, shape=shapes[name]) for name, part in parts.items()), fire, symbol]


def _belly() -> Shape:
    profile = [(0.28, BELLY_BOTTOM), (0.32, 0.22), (0.3, 0.33), (0.24, PIP.neck_height)]
    glass = lathe(profile, SIDES).painted(gradient(TINT_SHADE, WHITE, BELLY_BOTTOM, 0.25), TINT_GLOW)
    rib = tube([(0, radius, height) for radius, height in profile], [0.045, 0.03, 0.02, 0], sides=3)
    base = lathe([(0, 0.06), (0.31, 0.09), (0.28, 0.16)], SIDES)
    frame = (rib.turned(z=180 / PANES).around(PANES) + base).painted(SOOT, HIDE)
    wisp = tube([(0, 0.22, 0.12), (0, 0.38, 0.13), (0.04, 0.45, 0.24), (0, 0.44, 0.38)],
                [0.08, 0.07, 0.04, 0], sides=4).painted(gradient(SOOT, SMOKE_LIGHT, 0.1, 0.45), HIDE)
    return glass + frame + join(wisp.turned(z=angle) for angle in (-48, 0, 48))


def _head() -> Shape:
    skull = lathe(arc(PIP.head_radius, -28, 90, 5), SIDES, SMOOTH)
    skull = skull.painted(gradient(SOOT, SMOKE, 0, 0.3), HIDE)
    head = skull + wrapped(grin(0.26, 0.07, 4), PIP.head_radius, 12)
    return head.scaled(z=PIP.head_squash).moved(z=PIP.head_centre)


def _scarf() -> Shape:
    wrap = lathe([(0.27, -0.07), (0.325, -0.02), (0.25, 0.03)], SIDES, SMOOTH)
    return wrap.painted(WHITE, TINT_GLOW).moved(z=PIP.neck_height)


def _eyes() -> Shape:
    halo = sheet(inset(SLANTED_EYE, -0.016), 0.004).painted(WHITE, TINT_GLOW)
    eye = halo + sheet(SLANTED_EYE, 0.009).painted(GLARE, GLOW)
    return PIP.on_head(eye, EYE_AZIMUTH, EYE_ELEVATION).mirrored()


def _horns() -> Shape:
    path = [(0.04, 0, -0.06), (0.13, 0, 0.04), (0.19, 0.02, 0.14), (0.18, 0.04, 0.24), (0.11, 0.06, 0.33)]
    horn = tube(path, [0.08, 0.07, 0.052, 0.033, 0], sides=5)
    return horn.mirrored().painted(gradient(SOOT, SMOKE_LIGHT, -0.02, 0.3), HIDE)


def _hand() -> Shape:
    wrist = Vector((0.08, -0.06, -0.055))
    arm = tube([(-0.02, 0, 0.01), wrist], 0.032, sides=3) + sphere(0.066, 6, 3).moved(*wrist)
    claw = tube([(0, -0.03, 0.01), (0, -0.13, -0.01)], [0.028, 0], sides=3).painted(SMOKE_LIGHT, HIDE)
    claws = join(claw.turned(z=angle) for angle in (-25, 10, 45))
    return arm.painted(SMOKE, HIDE) + claws.moved(*wrist)


def _foot() -> Shape:
    boot = dome(0.1, 7, 2).turned(z=180).scaled(y=1.6).moved(y=-0.11)
    return boot.painted(gradient(SOOT, SMOKE, 0, 0.1), HIDE).turned(z=16)


def _fire() -> Shape:
    """Leans back, to keep clear of the eyes."""
    flame = tube([(0.14, 0, 0), (0.18, 0, 0.09), (0.19, 0.02, 0.17), (0.22, -0.01, 0.29)],
                 [0.05, 0.075, 0.045, 0], sides=4)
    crown = flame.painted(gradient(GOLD_LIGHT, EMBER, -0.02, 0.2), GLOW).turned(z=90).around(7)
    return crown.turned(x=-18).moved(y=0.07)
