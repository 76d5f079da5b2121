"""Cannons, which fire south: one built into a turret, and one on wheels."""

from modelling.model import Model, Part
from modelling.outlines import circle, rectangle
from modelling.paint import GLOSSY, Colour, gradient, shade
from modelling.shape import FLAT, Shape
from modelling.solids import box, extrude, lathe, sheet
from models.palette import (DANGER, GOLD, INK, IRON, STONE, STONE_DARK, STONE_LIGHT, WOOD, WOOD_DARK,
                            WOOD_GRAIN, WOOD_LIGHT)

BARREL_HEIGHT = 0.4
BARREL_SIDES = 10
WHEEL_RADIUS = 0.18


def cannon() -> Model:
    plinth = extrude(rectangle(0.98, 0.98, chamfer=0.05), 0.2, bevel=0.025)
    base = plinth.painted(gradient(STONE_DARK, STONE, 0, 0.25))
    # The front is left open, so that the way it fires shows from every side.
    base += _block(0.92, 0.17, 0.2, 0.5, STONE).moved(y=0.38)
    base += _block(0.17, 0.62, 0.2, 0.5, STONE).moved(0.38, 0).mirrored()
    merlon = _block(0.22, 0.22, 0.48, 0.7, STONE_LIGHT)
    base += (merlon.moved(0.375, 0.375) + merlon.moved(0.375, -0.02)).mirrored() + merlon.moved(y=0.375)
    base += _block(0.22, 0.2, 0.2, 0.36, STONE_LIGHT).moved(0.375, -0.38).mirrored()
    return [Part("base", base), _barrel(1.15, -0.12)]


def push_cannon() -> Model:
    body = box(0.56, 0.76, 0.1).without_underside().moved(z=0.19).painted(WOOD)
    body += _block(0.08, 0.36, 0.24, 0.44, WOOD_LIGHT).moved(0.22, 0.08).mirrored()
    wheel = _wheel().turned(y=90).moved(0.3, 0, WHEEL_RADIUS)
    body += (wheel.moved(y=0.23) + wheel.moved(y=-0.23)).mirrored()
    return [Part("body", body), _barrel(1, -0.04)]


def _barrel(girth: float, y: float) -> Part:
    """Modelled upright with its muzzle on top, then laid down."""
    casting = lathe([(0, -0.38), (0.13, -0.33), (0.185, -0.2), (0.175, -0.02), (0.13, 0.26)], BARREL_SIDES)
    band = lathe([(0.175, -0.08), (0.2, -0.04), (0.17, 0.01)], BARREL_SIDES, crease=90)
    muzzle = lathe([(0.13, 0.24), (0.175, 0.28), (0.17, 0.38), (0.115, 0.38)], BARREL_SIDES)
    barrel = casting.painted(gradient(IRON, shade(IRON, 1.8), -0.3, 0.2), GLOSSY)
    barrel += band.painted(GOLD, GLOSSY) + muzzle.painted(DANGER, GLOSSY)
    barrel += sheet(circle(0.12, BARREL_SIDES), 0.378).painted(INK)
    laid = barrel.scaled(girth, girth).turned(x=90).moved(0, y, BARREL_HEIGHT)
    return Part("barrel", laid, (0, 0, BARREL_HEIGHT))


def _block(width: float, depth: float, bottom: float, top: float, colour: Colour) -> Shape:
    block = extrude(rectangle(width, depth), top - bottom, bevel=0.025).moved(z=bottom)
    return block.painted(gradient(shade(colour, 0.7), colour, bottom, top))


def _wheel() -> Shape:
    sides = 9
    tyre = lathe([(0, 0), (WHEEL_RADIUS, 0), (WHEEL_RADIUS, 0.07)], sides).painted(WOOD_GRAIN)
    rim = lathe([(WHEEL_RADIUS, 0.07), (0.12, 0.11)], sides).painted(WOOD_LIGHT)
    hub = lathe([(0.12, 0.11), (0, 0.125)], sides, FLAT).painted(WOOD_DARK)
    return tyre + rim + hub
