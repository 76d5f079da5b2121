"""The banked corner that turns whatever slides on ice."""

from modelling.model import Model, Part
from modelling.outlines import arc
from modelling.paint import GLOSSY, WHITE, gradient
from modelling.shape import Point, Shape
from modelling.solids import loft
from models.palette import ICE, ICE_DARK, ICE_LIGHT, LUSTROUS

# Each part is named after its two open sides.
TURNS = {"corner_ne": 0, "corner_nw": 90, "corner_sw": 180, "corner_se": 270}
SNOW_LINE = 0.19
# From the cell's edge over to the curve: (share of the way across, height).
SECTION = [(0, 0), (0, SNOW_LINE), (0.1, 0.27), (0.45, 0.3), (0.78, 0.27), (0.86, SNOW_LINE), (1, 0)]


def ice_corner() -> Model:
    bumper = _bumper()
    return [Part(name, bumper.turned(z=angle)) for name, angle in TURNS.items()]


def _bumper() -> Shape:
    """Closes the south and the west."""
    curve = [(-0.37, 0.5), *arc(0.62, 180, 270, 8, centre=(0.27, 0.27)), (0.5, -0.37)]
    west_edge = [(-0.5, y) for y in (0.5, 0.27, 0.1, -0.08, -0.28)]
    edge = [*west_edge, (-0.48, -0.48), *((y, x) for x, y in reversed(west_edge))]
    sections: list[list[Point]] = []
    for (edge_x, edge_y), (curve_x, curve_y) in zip(edge, curve):
        sections.append([(edge_x + (curve_x - edge_x) * share, edge_y + (curve_y - edge_y) * share, height)
                         for share, height in reversed(SECTION)])
    bank = loft(sections, crease=60, bottom=True, top=True).without_underside(0.99)
    bank = bank.painted(gradient(ICE_DARK, ICE, 0.03, 0.45), GLOSSY)
    snow = gradient(ICE_LIGHT, WHITE, SNOW_LINE, 0.28)
    return bank.painted(snow, LUSTROUS, where=lambda face: face.centre.z > SNOW_LINE)
