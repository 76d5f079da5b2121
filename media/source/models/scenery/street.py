"""What stands in a town square: a fountain, a lamp and a pile of luggage."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, GLOW, Colour, gradient, radial, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape
from modelling.solids import extrude, lathe, sphere, terrace, tube
from models.details import relief
from models.scenery.colours import (BRASS, BRIGHT, GRANITE, GRANITE_SHADE, IVORY, LAMPLIGHT, LAMPLIGHT_DEEP,
                                    MARBLE, MARBLE_SHADE, SNOW, TIMBER)
from models.scenery.forms import between, upright

WATER = rgb(0x4FA3CF)
SHALLOWS = rgb(0xA9E0F2)
IRONWORK = rgb(0x34505A)
IRONWORK_LIGHT = rgb(0x5B8590)
TRUNK_BLUE = rgb(0x587F93)
TRUNK_RED = rgb(0xA05A55)
SPOUT_HEIGHT = 0.66


def fountain() -> Model:
    wall = [(0.52, 0), (0.52, 0.06), (0.47, 0.09), (0.47, 0.22), (0.52, 0.25), (0.51, 0.3), (0.42, 0.3),
            (0.41, 0.22)]
    basin = lathe(wall, 8, FLAT).turned(z=22.5).painted(gradient(MARBLE_SHADE, MARBLE, 0.05, 0.3))
    pool = lathe([(0.43, 0.23), (0.25, 0.23), (0, 0.23)], 8).turned(z=22.5)
    pool = pool.painted(radial(SHALLOWS, WATER, 0.28, (0, 0, 0.23)), BRIGHT)
    stem = [(0.13, 0.23), (0.07, 0.34), (0.08, 0.52), (0.21, 0.62), (0.22, 0.68), (0.17, 0.68), (0.16, 0.65)]
    bowl = lathe(stem, 10).painted(MARBLE) + lathe([(0.17, 0.66), (0, 0.66)], 10).painted(WATER, BRIGHT)

    jet = lathe([(0.05, 0.66), (0.035, 0.95), (0.085, 1.1), (0.06, 1.18), (0, 1.21)], 6, SMOOTH)
    path = [(0.02, 0, 0.92), (0.11, 0, 1.04), (0.21, 0, 1.0), (0.29, 0, 0.82), (0.32, 0, 0.62),
            (0.33, 0, 0.5)]
    stream = tube(path, [0.014, 0.022, 0.028, 0.032, 0.036, 0], sides=4)
    drop = sphere(0.035, 4, 2).scaled(z=1.7).moved(0.335, 0, 0.41)
    spray = (jet + (stream + drop).around(6)).painted(gradient(rgb(0x7CCBF0), SNOW, 0.6, 1.25), GLOW)
    return [Part("body", basin + pool + bowl), Part("spray", spray, (0, 0, SPOUT_HEIGHT))]


def streetlamp() -> Model:
    step = lathe([(0.37, 0), (0.37, 0.08), (0.33, 0.12), (0, 0.12)], 8, FLAT).turned(z=22.5)
    step = step.painted(gradient(GRANITE_SHADE, GRANITE, 0, 0.12))
    profile = [(0.19, 0.12), (0.17, 0.2), (0.1, 0.26), (0.09, 0.42), (0.115, 0.46), (0.05, 0.52),
               (0.045, 0.88), (0.16, 0.97)]
    post = lathe(profile, 8).painted(gradient(IRONWORK_LIGHT, IRONWORK, 0, 0.9), GLOSSY)
    post = post.painted(BRASS, GLOSSY, where=between(0.42, 0.5))
    # The glass is wider than its cap, so that the light shows from above.
    bulge = [(0.15, 0.96), (0.23, 1.08), (0.15, 1.33)]
    glass = lathe(bulge, 6).turned(z=30).painted(gradient(LAMPLIGHT_DEEP, LAMPLIGHT, 0.98, 1.26), GLOW)
    ribs = tube([(radius, 0, height) for radius, height in bulge], 0.018, sides=4).around(6)
    cap = lathe([(0.175, 1.31), (0.17, 1.345), (0.07, 1.39), (0.02, 1.45)], 6, FLAT).turned(z=30)
    finial = sphere(0.04, 6, 3).moved(z=1.46).painted(BRASS, GLOSSY)
    return [Part("body", step + post + glass + ribs.painted(IRONWORK) + cap.painted(IRONWORK_LIGHT) + finial)]


def large_box() -> Model:
    lower = _trunk(1.3, 0.92, 0.56, TRUNK_BLUE)
    label = relief(rectangle(0.2, 0.13), 0.006, 0.004).turned(z=12).painted(IVORY)
    upper = _trunk(0.72, 0.52, 0.34, TRUNK_RED) + label.moved(z=0.34)
    roll = lathe([(0, -0.28), (0.1, -0.31), (0.135, -0.28), (0.125, -0.04), (0.125, 0.04), (0.135, 0.28),
                  (0.1, 0.31), (0, 0.28)], 7)
    roll = roll.painted(rgb(0xCFC19A)).painted(TIMBER, where=between(-0.03, 0.03))
    stack = lower + upper.turned(z=12).moved(-0.18, 0.1, 0.56) + roll.turned(x=90, z=-8).moved(0.44, 0, 0.68)
    return [Part("body", stack)]


def _trunk(width: float, depth: float, height: float, colour: Colour) -> Shape:
    seam = height * 0.62
    steps = [(0.015, 0), (0.015, seam), (0, seam + 0.01), (0, seam + 0.05), (0.01, height - 0.05),
             (0.06, height)]
    case = terrace(rectangle(width, depth, 0.05), steps, 30)
    case = case.painted(gradient(shade(colour, 0.6), colour, 0, height))
    case = case.painted(BRASS, GLOSSY, where=between(seam, seam + 0.05))
    reach, top = depth / 2 + 0.015, height + 0.015
    loop = [(reach, 0), (reach, top - 0.06), (reach - 0.06, top), (0.06 - reach, top), (-reach, top - 0.06),
            (-reach, 0)]
    strap = extrude(loop, width * 0.085).turned(x=90, z=90).without_underside()
    straps = strap.painted(TIMBER).moved(x=width * 0.24).mirrored()
    lock = upright(relief(circle(height * 0.17, 5), 0.03, 0.015).painted(BRASS, GLOSSY), depth / 2, seam)
    return case + straps + lock
