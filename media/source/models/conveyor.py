"""A belt that runs south. It has no ends, so that a row of them is one belt."""

from modelling.model import Model, Part
from modelling.outlines import inset, rectangle, symmetric
from modelling.paint import GLOSSY, GLOW, TINT, TINT_GLOW, WHITE, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import sheet, terrace
from models.palette import INK, STEEL, STEEL_LIGHT

RUBBER = rgb(0x2A2C3C)
RUBBER_RIB = rgb(0x3D4157)

BELT_HEIGHT = 0.015
RAIL_HEIGHT = 0.048
RIBS = 6
CHEVRON = symmetric([(0, -0.11), (0.275, 0.01), (0.275, 0.11), (0, 0.005)])
TWO_WAY_ARROW = symmetric([(0, -0.42), (0.1, -0.17), (0.033, -0.17), (0.033, 0.17), (0.1, 0.17), (0, 0.42)])


def conveyor() -> Model:
    chevron = sheet(CHEVRON, BELT_HEIGHT + 0.012).painted(WHITE, TINT_GLOW)
    arrows = [Part(f"arrow{index}", chevron) for index in range(3)]
    return [Part("base", _belt() + _rail().mirrored()), *arrows, Part("switcher", _switcher()),
            Part("symbol", pivot=(0, 0, BELT_HEIGHT + 0.016))]


def _belt() -> Shape:
    rib = sheet(rectangle(0.78, 0.05), BELT_HEIGHT + 0.004).painted(RUBBER_RIB)
    ribs = join(rib.moved(y=(index + 0.5) / RIBS - 0.5) for index in range(RIBS))
    return sheet(rectangle(0.8, 1), BELT_HEIGHT).painted(RUBBER) + ribs


def _rail() -> Shape:
    rail = terrace(rectangle(0.12, 1), [(0, 0), (0, RAIL_HEIGHT)], FLAT).painted(STEEL, GLOSSY)
    stripe = sheet(rectangle(0.07, 1), RAIL_HEIGHT + 0.003).painted(WHITE, TINT)
    bolt = sheet(rectangle(0.07, 0.05), RAIL_HEIGHT + 0.006).painted(STEEL_LIGHT, GLOSSY)
    return (rail + stripe + bolt.moved(y=0.25) + bolt.moved(y=-0.25)).moved(x=0.44)


def _switcher() -> Shape:
    backing = sheet(inset(TWO_WAY_ARROW, -0.03), RAIL_HEIGHT + 0.009).painted(INK)
    arrow = sheet(TWO_WAY_ARROW, RAIL_HEIGHT + 0.013).painted(WHITE, GLOW)
    return (backing + arrow).scaled(x=0.88).moved(x=0.385).mirrored()
