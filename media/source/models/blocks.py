"""The blocks of a well. It holds hundreds, so their light and relief are painted on."""

from modelling.model import Part, check_budget
from modelling.outlines import Outline, circle, rectangle, ribbon, rosette, symmetric
from modelling.paint import WHITE, Colour, Material, gradient, mix, rgb, shade
from modelling.shape import FLAT, Face, Shape, join
from modelling.solids import at_height, loft, sheet
from models.palette import CREAM

GLAZE = Material("tint_glaze", roughness=0.3, glow=0.8)
INLAY = Material("inlay", glow=0.8)
TIMBER = Material("timber", glow=0.6)

HEIGHT = 0.34
COAT = 0.004
TOP_WIDTH = 0.76
PANEL_WIDTH = 0.6
MARK_TRIANGLES = 14
# Dull, so that the blocks in play stand out from the crates.
CRATE = rgb(0xBBA58C)
CRATE_SHADE = rgb(0x4A3A3C)

MARKS: list[list[Outline]] = [
    [circle(0.19, 9)],
    [[(0, 0.21), (-0.21, -0.16), (0.21, -0.16)]],
    [rosette([0.25, 0.09], 4)],
    [rectangle(0.31, 0.31)],
    [rectangle(0.42, 0.14), rectangle(0.14, 0.42)],
    [[(-0.1, -0.24), (0.19, 0.06), (0.04, 0.06), (0.1, 0.24), (-0.19, -0.06), (-0.04, -0.06)]],
    [symmetric([(0, -0.21), (0.21, 0.03), (0.19, 0.15), (0.09, 0.19), (0, 0.09)])],
]


def _body(light: Colour, dark: Colour, material: Material) -> Shape:
    """Round-cornered at its foot and square on top, and lit from the north-west."""
    foot = at_height(rectangle(0.97, 0.97, chamfer=0.09), 0.1)
    top = [(TOP_WIDTH / 2 * (1 if x > 0 else -1), TOP_WIDTH / 2 * (1 if y > 0 else -1), HEIGHT)
           for x, y, _ in foot]

    def lit(face: Face) -> Shape:
        colour = mix(dark, light, 0.5 + 0.5 * face.normal.y - 0.3 * face.normal.x)
        return Shape((face,)).painted(gradient(shade(colour, 0.6), colour, 0.1, HEIGHT), material)

    sides = join(lit(face) for face in loft([foot, top], FLAT).faces)
    return sides + sheet(rectangle(TOP_WIDTH, TOP_WIDTH), HEIGHT).painted(light, material)


def _panel(colour: Colour, material: Material) -> Shape:
    """Looks sunk into the top, by the shadow along two of its edges."""
    lip = 0.045
    shadow = sheet(rectangle(PANEL_WIDTH, PANEL_WIDTH), HEIGHT + COAT).painted(shade(colour, 0.45), material)
    floor = sheet(rectangle(PANEL_WIDTH - lip, PANEL_WIDTH - lip), HEIGHT + 2 * COAT)
    floor = floor.painted(gradient(colour, shade(colour, 0.75), -0.3, 0.3, axis=1), material)
    return shadow + floor.moved(lip / 2, -lip / 2)


def block() -> Shape:
    """A nursery block, with a panel for its mark."""
    glint = sheet([(-0.38, 0.38), (-0.38, 0.14), (-0.14, 0.38)], HEIGHT + COAT / 2).painted(WHITE, INLAY)
    return _body(WHITE, shade(WHITE, 0.3), GLAZE) + _panel(shade(WHITE, 0.82), GLAZE) + glint


def rubble_block() -> Shape:
    """An old crate. It takes no tint."""
    brace = sheet(ribbon([(-0.3, -0.3), (0.3, 0.3)], 0.15), HEIGHT + 3 * COAT).painted(CRATE, TIMBER)
    panel = _panel(mix(CRATE_SHADE, CRATE, 0.35), TIMBER)
    return _body(CRATE, CRATE_SHADE, TIMBER) + panel + brace.mirrored()


def _mark(outlines: list[Outline]) -> Shape:
    face = join(sheet(outline, HEIGHT + 3 * COAT) for outline in outlines)
    shadow = face.moved(0.025, -0.035).painted(shade(WHITE, 0.16), GLAZE)
    return shadow + face.moved(z=COAT).painted(CREAM, INLAY)


def parts() -> list[Part]:
    marks = [Part(f"block_mark{index}", _mark(outlines)) for index, outlines in enumerate(MARKS)]
    for mark in marks:
        check_budget(mark.name, [mark], MARK_TRIANGLES)
    return [Part("block", block()), Part("rubble_block", rubble_block()), *marks]
