"""Boxes that do more than stand in the way: plasma, powder and honey."""

from modelling.model import Model, Part
from modelling.outlines import circle, polar, rectangle, rosette
from modelling.paint import GLOSSY, GLOW, WHITE, Material, gradient, radial, rgb, shade
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import box, geodesic, lathe, sheet, terrace, torus, tube
from models.boxes import HEIGHT, WIDTH
from models.details import flame_outline
from models.palette import CREAM, DANGER, INK, IRON, LUSTROUS, WARNING

PLASMA = rgb(0xFF3DE0)
PLASMA_HOT = rgb(0xFFD6FA)
PLASMA_RING = rgb(0x5CF2FF)
CAGE = rgb(0x53399E)
CAGE_LIGHT = rgb(0xB9A4F5)
HONEY_LIGHT = rgb(0xFFD84A)
HONEY = rgb(0xFFAE12)
HONEY_DARK = rgb(0xC9620A)
GOO = Material("goo", roughness=0.05, glow=0.35)

STAVES = 14
# Along one side: (x, length).
DRIPS = [(-0.21, 0.3), (0.0, 0.17), (0.2, 0.42)]


def plasma_box() -> Model:
    reach, lift = WIDTH / 2 - 0.075, HEIGHT / 2 - 0.075
    rail = box(2 * reach, 0.05, 0.05).moved(y=reach)
    bars = rail.moved(z=lift) + rail.moved(z=-lift) + box(0.06, 0.06, 2 * lift).moved(reach, reach)
    knuckle = box(0.15, 0.15, 0.15).moved(reach, reach)
    frame = bars.painted(CAGE, GLOSSY)
    frame += (knuckle.moved(z=lift) + knuckle.moved(z=-lift)).painted(CAGE_LIGHT, GLOSSY)
    pool = lathe([(0.4, 0.02), (0, 0.02)], 8).painted(radial(PLASMA, INK, 0.4), GLOW)
    core = geodesic(0.24, 1).painted(gradient(PLASMA, PLASMA_HOT, 0.08, 0.28), GLOW)
    orbit = torus(0.29, 0.02, 12, 3).painted(PLASMA_RING, GLOW)
    core += orbit.turned(x=35) + orbit.turned(x=-35)
    centre = (0, 0, HEIGHT / 2)
    return [Part("body", frame.around(4).without_underside().moved(*centre) + pool),
            Part("core", core.moved(*centre), centre)]


def keg() -> Model:
    belly = lathe([(0.31, 0), (0.385, 0.2), (0.4, 0.36), (0.385, 0.52), (0.33, HEIGHT)], STAVES)
    body = join(Shape((face,)).painted(shade(DANGER, 1 - 0.28 * (index % 2)), GLOSSY)
                for index, face in enumerate(belly.faces))
    for hoop in ([(0.35, 0.07), (0.382, 0.15), (0.36, 0.155)], [(0.386, 0.55), (0.368, 0.62), (0.35, 0.625)]):
        body += lathe(hoop, STAVES).painted(IRON, GLOSSY)
    body += lathe([(0.33, HEIGHT), (0.29, HEIGHT)], STAVES).painted(IRON, GLOSSY)
    body += sheet(circle(0.29, STAVES), HEIGHT).painted(shade(DANGER, 0.8))
    body += _warning().moved(0, -0.03, HEIGHT)
    body += _warning().resized(0.62).turned(x=90).moved(0, -0.402, 0.32)
    fuse = tube([(0.2, 0.14, 0.71), (0.22, 0.16, 0.8), (0.29, 0.2, 0.84), (0.35, 0.22, 0.81)], 0.026, 5, True)
    return [Part("body", body + fuse.painted(CREAM))]


def sticky_cube() -> Model:
    steps = [(0.03, 0.03), (0, 0.2), (0.015, HEIGHT - 0.14)]
    outline = rectangle(0.74, 0.74, chamfer=0.07)
    cube = terrace(outline, steps, SMOOTH, top=False).painted(gradient(HONEY_DARK, HONEY, 0.1, 1.0), GOO)
    glaze = terrace(outline, [(0.01, HEIGHT - 0.17), (-0.025, HEIGHT - 0.1), (-0.005, HEIGHT - 0.03),
                              (0.05, HEIGHT)], SMOOTH)
    glaze += join(_drip(length).moved(x, -0.365) for x, length in DRIPS).around(4)
    cube += glaze.painted(gradient(HONEY, HONEY_LIGHT, 0.15, 0.7), GOO)
    puddle = terrace(rosette([0.4, 0.47, 0.5, 0.44], 4), [(0, 0), (0.04, 0.04)], SMOOTH).painted(HONEY, GOO)
    cell = sheet(circle(0.088, 6), HEIGHT + 0.004)
    comb = cell + cell.moved(*polar(0.19, 0)).around(6)
    cube += comb.painted(radial(HONEY_DARK, HONEY, 0.5, (0, 0, HEIGHT)), GOO)
    shine = sheet(rectangle(0.14, 0.035, chamfer=0.012), HEIGHT + 0.004).turned(z=40).moved(-0.24, 0.25)
    return [Part("body", cube + puddle + shine.painted(WHITE, GLOW))]


def _warning() -> Shape:
    """A triangular sign with a flame on it."""
    sign = sheet(circle(0.3, 3), 0.003).painted(INK)
    sign += sheet(circle(0.245, 3), 0.006).painted(WARNING, LUSTROUS)
    return sign + sheet(flame_outline(0.22), 0.009).moved(y=0.01).painted(INK)


def _drip(length: float) -> Shape:
    top = HEIGHT - 0.1
    drip = lathe([(0, top - length - 0.04), (0.062, top - length + 0.02), (0.04, top - length * 0.55),
                  (0.085, top)], 6, SMOOTH).scaled(y=0.7)
    # The northern half is inside the cube.
    return drip.without(lambda face: face.centre.y > 0.01)
