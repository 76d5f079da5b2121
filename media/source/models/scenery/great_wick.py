"""The Great Wick: a giant candle in a brass holder, on steps that cover three cells by three."""

from dataclasses import replace

from modelling.model import Model, Part
from modelling.outlines import circle, polar, rosette
from modelling.paint import GLOSSY, GLOW, Colour, Material, gradient, mix, radial, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import at_height, lathe, loft, torus, tube
from models.scenery.colours import BRASS, GRANITE, GRANITE_SHADE, IVORY, LAMPLIGHT, LAMPLIGHT_DEEP, SNOW
from models.scenery.forms import mottled

WAX_SHADE, RIBBON, SOOT = rgb(0xC9B394), rgb(0xB8483C), rgb(0x221C26)
FIRE_DEEP, FIRE = rgb(0xF0501A), rgb(0xFFA226)
# Partly unlit, since the Wick is mostly seen by night.
COLD_WAX = Material("wax", roughness=0.6, glow=0.15)
WARM_WAX = replace(COLD_WAX, glow=0.7)
RADIUS, FOOT, TOP = 0.56, 0.6, 2.9
SIDES = 12
# How far the wax has run down each side.
DRIPS = (0.3, 0.6, 0.25, 0.5, 0.85, 0.3, 0.55, 0.22, 1.0, 0.4, 0.7, 0.25)


def great_wick() -> Model:
    """Dark until its `glow` is shown."""
    pivot = (0, 0, TOP - 0.1)
    return [Part("body", _holder() + _candle(COLD_WAX)), Part("glow", _pool(), pivot),
            Part("flame", _flame(), pivot, parent="glow")]


def burning_wick() -> Model:
    return [Part("body", _holder() + _candle(WARM_WAX) + _pool()), Part("flame", _flame(), (0, 0, TOP - 0.1))]


def _holder() -> Shape:
    treads = [(1.48, 0), (1.46, 0.15), (1.24, 0.16), (1.22, 0.31), (0, 0.32)]
    steps = lathe(treads, 8, FLAT).turned(z=22.5).painted(gradient(GRANITE_SHADE, GRANITE, 0, 0.4))
    # A petal for each of the eight islands.
    rings = [at_height(circle(0.7, 16), 0.32), at_height(rosette([1.12, 0.92], 8), 0.62),
             at_height(rosette([0.95, 0.82], 8), 0.6), at_height(circle(0.6, 16), 0.48)]
    dish = loft(rings, 30).painted(radial(shade(BRASS, 0.35), BRASS, 1.1, (0, 0, 0.5)), GLOSSY)
    socket = lathe([(0.62, 0.46), (0.68, 0.8), (RADIUS - 0.03, 0.84)], SIDES)
    handle = torus(0.27, 0.07, 8, 4).turned(x=70).moved(1.2, 0, 0.8)
    return mottled(steps, 0.2) + dish + (socket + handle).painted(BRASS, GLOSSY)


def _candle(wax: Material) -> Shape:
    column = lathe([(RADIUS, FOOT), (RADIUS, TOP - 0.1)], SIDES, SMOOTH)
    column = column.painted(gradient(WAX_SHADE, mix(WAX_SHADE, IVORY, 0.7), FOOT, TOP), wax)
    lip = [(RADIUS, TOP - 0.25), (RADIUS + 0.08, TOP - 0.1), (RADIUS, TOP + 0.02), (RADIUS - 0.14, TOP)]
    melt = lathe(lip, SIDES, SMOOTH) + join(_drip(length).turned(z=360 * side / SIDES + 12)
                                            for side, length in enumerate(DRIPS) if length > 0.28)
    hollow = lathe([lip[-1], (0, TOP - 0.14)], SIDES).painted(WAX_SHADE, wax)
    cord = tube([(0, 0, TOP - 0.14), (0, 0, TOP + 0.25), (0.08, 0, TOP + 0.45), (0.22, 0, TOP + 0.5)],
                (0.08, 0.07, 0.065, 0.03), 5, capped=True)
    return column + _ribbon().painted(RIBBON, wax) + melt.painted(IVORY, wax) + hollow + cord.painted(SOOT)


def _ribbon() -> Shape:
    """Winds up the candle, which shows from above how tall it is."""
    turns, pitch, width = 2, 0.85, 0.2
    path = [(*polar(RADIUS + 0.012, 90 + 360 * step / SIDES), FOOT + 0.1 + pitch * step / SIDES)
            for step in range(turns * SIDES + 1)]
    band = loft([path, [(x, y, z + width) for x, y, z in path]], SMOOTH)
    # A loft closes each ring, which would join the ribbon's ends.
    return Shape(band.faces[1:])


def _drip(length: float) -> Shape:
    end = TOP - 0.1 - length
    return lathe([(0, end - 0.08), (0.1, end + 0.04), (0.085, TOP - 0.08)], 4, SMOOTH).moved(y=RADIUS - 0.01)


def _pool() -> Shape:
    pool = lathe([(RADIUS - 0.08, TOP + 0.025), (0, TOP + 0.025)], SIDES)
    return pool.painted(radial(LAMPLIGHT, LAMPLIGHT_DEEP, RADIUS, (0, 0, TOP)), GLOW)


def _flame() -> Shape:
    """Three tongues, each in front of the last, since the camera always looks from the south."""
    tongues = _tongue(1.0, FIRE, FIRE_DEEP) + _tongue(0.74, LAMPLIGHT_DEEP, mix(FIRE, LAMPLIGHT, 0.3), 0.14)
    return (tongues + _tongue(0.46, SNOW, LAMPLIGHT, 0.26)).turned(x=-18).moved(0, -0.04, TOP + 0.08)


def _tongue(size: float, low: Colour, high: Colour, forward: float = 0) -> Shape:
    profile = [(0.16, 0), (0.4, 0.16), (0.5, 0.4), (0.43, 0.7), (0.2, 1.08), (0, 1.5)]
    tongue = lathe(profile, 6, SMOOTH).turned(z=30).painted(gradient(low, high, 0.2, 1.3), GLOW)
    tongue = tongue.warped(lambda point: (point.x + 0.06 * point.z ** 2, point.y * 0.6, point.z), SMOOTH)
    return tongue.resized(size).moved(0, -forward, forward * 0.4)
