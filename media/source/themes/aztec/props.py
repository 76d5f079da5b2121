"""Carvings, offerings and jungle growth."""

from modelling.outlines import rectangle
from modelling.paint import GLOW, gradient, rgb
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import lathe, tube
from themes.ornaments import block, chippings, decal, fronds, litter, plinth, propped, splayed, weed
from themes.plants import blade

STONE, SHADOW, TURQUOISE = rgb(0xECD8A4), rgb(0x3C3028), rgb(0x34CCB4)
SCARLET, YELLOW, CLAY, BASALT = rgb(0xEC4430), rgb(0xFFD040), rgb(0xDC7C44), rgb(0x4C5C5C)
JUNGLE_LOW, JUNGLE_HIGH = rgb(0x24843C), rgb(0x8CD858)


def on_altar(shape: Shape) -> Shape:
    """The altar reaches down to the platform's lower step."""
    return plinth(0.42, 0.3, BASALT).moved(z=-0.24) + shape.moved(z=0.06)


def idol() -> Shape:
    head = block(0.46, 0.2, 0.48).painted(STONE)
    eyes = decal(rectangle(0.12, 0.09), SHADOW).moved(0.12, -0.104, 0.34).mirrored()
    mouth = decal(rectangle(0.28, 0.08), SHADOW).moved(0, -0.104, 0.1)
    nose = block(0.1, 0.12, 0.18, 0.5).moved(0, -0.11, 0.18).painted(STONE)
    ears = block(0.11, 0.12, 0.2).moved(0.285, 0, 0.14).mirrored().painted(TURQUOISE)
    feather = blade(0.42, 0.085, 0).turned(x=90)
    colours = (TURQUOISE, SCARLET)
    headdress = join(feather.turned(y=27 * place).painted(colours[place % 2]) for place in range(-3, 4))
    face = head + eyes + mouth + nose + ears + headdress.scaled(x=1.15, z=0.9).moved(z=0.44)
    return on_altar(propped(face, 30).moved(y=-0.22))


def temple() -> Shape:
    sizes = enumerate(((0.74, 0.6), (0.57, 0.47), (0.4, 0.34)))
    tiers = join(block(*size, 0.14, 0.94).moved(z=0.14 * tier) for tier, size in sizes)
    tiers = tiers.painted(STONE).painted(CLAY, where=lambda face: face.normal.z < 0.9)
    stair = decal(rectangle(0.16, 0.47), STONE).turned(x=-24).moved(y=-0.275, z=0.21)
    shrine = block(0.26, 0.2, 0.2).painted(STONE) + block(0.32, 0.22, 0.06).moved(z=0.2).painted(TURQUOISE)
    door = decal(rectangle(0.11, 0.15), SHADOW).moved(y=-0.104, z=0.075)
    return on_altar(propped(tiers + stair + (shrine + door).moved(z=0.42), 10).moved(y=-0.04))


def brazier() -> Shape:
    bowl = lathe([(0.2, 0), (0.13, 0.1), (0.36, 0.26), (0.28, 0.27)], 8, FLAT).painted(STONE)
    coals = lathe([(0.28, 0.27), (0, 0.25)], 8).painted(SHADOW)
    tongue = lathe([(0.09, 0), (0.16, 0.14), (0, 0.56)], 5, SMOOTH)
    fire = splayed(tongue.painted(gradient(YELLOW, SCARLET, 0.12, 0.56), GLOW), 3, 22, 0.08)
    return on_altar(propped(bowl + coals + fire.moved(z=0.24), 12).moved(y=-0.05))


def jar() -> Shape:
    outline = [(0.14, 0), (0.29, 0.16), (0.3, 0.28), (0.14, 0.44), (0.2, 0.56)]
    body = lathe(outline, 9, SMOOTH).painted(CLAY)
    body = body.painted(STONE, where=lambda face: 0.2 < face.centre.z < 0.25)
    mouth = lathe([(0.2, 0.56), (0.14, 0.55), (0, 0.5)], 9).painted(gradient(SHADOW, STONE, 0.55, 0.56))
    handles = tube([(0.27, 0, 0.27), (0.41, 0, 0.38), (0.34, 0, 0.5), (0.15, 0, 0.48)], 0.04, 3).mirrored()
    return on_altar(propped(body + mouth + handles.painted(CLAY), 22).moved(y=-0.1))


def bromeliad() -> Shape:
    bracts = fronds(0.24, 0.08, 5, SCARLET, YELLOW).moved(z=0.26)
    return on_altar(fronds(0.52, 0.11, 8, JUNGLE_LOW, JUNGLE_HIGH).moved(z=0.02) + bracts)


def broad_leaves() -> Shape:
    return on_altar(fronds(0.52, 0.16, 6, JUNGLE_LOW, JUNGLE_HIGH).moved(z=0.02))


ON_WALLS = (idol, broad_leaves, temple, bromeliad, brazier, jar)
ON_FLOORS = (weed(JUNGLE_LOW, JUNGLE_HIGH), chippings(STONE), litter(JUNGLE_LOW))
