"""Lantern folk in stone."""

from modelling.model import Model, Part
from modelling.outlines import Outline, arc, polar, rectangle
from modelling.paint import GLOW, gradient, mix, rgb, shade
from modelling.shape import SMOOTH, Point, Shape
from modelling.solids import dome, lathe, loft, sheet, sphere, torus, tube
from models.details import flame_outline
from models.folk import Figure
from models.scenery.colours import BRASS, GRANITE, GRANITE_SHADE, MARBLE, MARBLE_SHADE
from models.scenery.forms import squared, upright

CARVED = Figure(light=MARBLE, main=mix(MARBLE, MARBLE_SHADE, 0.5), dark=GRANITE_SHADE, lamplight=MARBLE_SHADE,
                belly_radius=0.26, neck_height=0.38, head_radius=0.225, head_squash=0.95)
HOLLOW = shade(GRANITE_SHADE, 0.6)
PLINTH_HEIGHT = 0.26
RAINBOW = [rgb(code) for code in (0xA45CF2, 0x3C92F5, 0x4FD65A, 0xFFE63A, 0xFF9A1F, 0xF5404A)]
ARCH_INNER, ARCH_OUTER = 0.29, 0.45


def statue() -> Model:
    flame = lathe([(0.08, -0.03), (0.1, 0.06), (0.055, 0.16), (0, 0.27)], 6, SMOOTH)
    tuft = flame.turned(y=12).moved(0, 0.03, CARVED.crown).painted(CARVED.main)
    arms = _arm((0.33, -0.1, 0.4)) + _arm((0.31, -0.08, 0.22)).scaled(x=-1)
    staff = tube([(0.33, -0.1, 0), (0.33, -0.1, 0.72)], 0.026, sides=4).painted(CARVED.dark)
    staff += torus(0.07, 0.026, 8, 4).turned(x=65).moved(0.33, -0.08, 0.79).painted(CARVED.light)
    figure = (_figure() + tuft + arms + staff).moved(z=PLINTH_HEIGHT)
    return [Part("body", _plinth() + figure)]


def rainbow_statue() -> Model:
    def held(shape: Shape) -> Shape:
        """Leaning back, so that the arch faces the camera and clears the head."""
        return shape.turned(x=-18).moved(0, 0.03, PLINTH_HEIGHT + 0.62)

    section = [(ARCH_INNER + 0.02, -0.04), (ARCH_OUTER - 0.02, -0.04), (ARCH_OUTER - 0.02, 0.04),
               (ARCH_INNER + 0.02, 0.04), (ARCH_INNER + 0.02, -0.04)]
    arch = _arch(section, 8).painted(CARVED.main)
    cloud = sphere(0.1, 6, 3).scaled(x=1.35).moved(x=0.38).mirrored().painted(CARVED.light)
    figure = (_figure() + _arm((0.36, -0.02, 0.52)).mirrored()).moved(z=PLINTH_HEIGHT)

    inner, outer = ARCH_INNER - 0.02, ARCH_OUTER + 0.06
    width = (outer - inner) / len(RAINBOW)
    bands = Shape()
    for index, colour in enumerate(RAINBOW):
        start = inner + index * width
        front = _arch([(start, -0.048), (start + width, -0.048)], 8)
        bands += (front + front.scaled(y=-1)).painted(colour, GLOW)
    bands += _arch([(outer, -0.048), (outer, 0.048)], 8).painted(RAINBOW[-1], GLOW)
    glow = held(bands)
    centre = [(min(axis) + max(axis)) / 2 for axis in zip(*glow.positions)]
    return [Part("body", _plinth() + figure + held(arch + cloud)), Part("glow", glow, centre)]


def _plinth() -> Shape:
    block = squared([(0.39, 0), (0.39, 0.07), (0.34, 0.1), (0.34, 0.19), (0.37, 0.21), (0.35, PLINTH_HEIGHT)])
    plaque = upright(sheet(rectangle(0.3, 0.07)).painted(BRASS), 0.344, 0.14)
    weathering = gradient(shade(GRANITE_SHADE, 0.8), mix(GRANITE_SHADE, GRANITE, 0.3), 0, PLINTH_HEIGHT)
    return block.painted(weathering) + plaque


def _figure() -> Shape:
    radius, neck = CARVED.belly_radius, CARVED.neck_height
    profile = [(radius * 0.92, 0.06), (radius, 0.2), (radius * 0.88, neck - 0.02)]
    belly = lathe(profile, 10).turned(z=18).painted(CARVED.lamplight)
    rib = tube([(0, -distance, height) for distance, height in profile], 0.026, sides=3)
    ribs = rib.turned(z=30).around(6).painted(CARVED.light)
    flame = upright(sheet(flame_outline(0.17)), radius, 0.22).painted(BRASS)
    collar = lathe([(0.245, -0.03), (0.245, 0.01), (0.19, 0.03)], 10).moved(z=neck).painted(CARVED.light)
    head = lathe(arc(CARVED.head_radius, -25, 90, 4), 10, SMOOTH).scaled(z=CARVED.head_squash)
    head = head.moved(z=CARVED.head_centre).painted(gradient(CARVED.main, CARVED.light, neck, CARVED.crown))
    # Shut and smiling, since open eyes in grey stone look like a skull's.
    eye = sheet([*arc(0.066, 0, 180, 4), *arc(0.036, 180, 0, 4)], 0.004).painted(HOLLOW)
    face = CARVED.on_head(eye, 27, 27).mirrored()
    face += CARVED.on_head(sheet(arc(0.048, 180, 360, 4), 0.002).painted(HOLLOW), 0, 9)
    feet = dome(0.09, 6, 2).scaled(y=1.35).moved(0.13, -0.22).mirrored().painted(CARVED.light)
    return belly + ribs + flame + collar + head + face + feet


def _arm(wrist: Point) -> Shape:
    arm = tube([(0.2, 0, 0.3), wrist], 0.036, sides=4).painted(CARVED.main)
    return arm + sphere(0.062, 5, 3).moved(*wrist).painted(CARVED.light)


def _arch(section: Outline, steps: int) -> Shape:
    """Sweeps (radius, y) points over the origin from east to west, leaving the section open."""
    rings = []
    for radius, y in section:
        points = [polar(radius, 180 * step / steps) for step in range(steps + 1)]
        rings.append([(x, y, z) for x, z in points])
    # A loft closes each ring, which would join the arch's feet.
    return loft(rings).inside_out().without(lambda face: face.centre.z < 0.001)
