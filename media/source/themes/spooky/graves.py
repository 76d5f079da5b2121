"""Dark banks of earth in slate, edged with leaning headstones and iron spikes."""

from typing import Sequence

from modelling import paint
from modelling.outlines import symmetric
from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import Array, rgb, smoothstep
from painting.noise import Random, seeded
from painting.shapes import band, box
from themes.ornaments import block, cutout, on_both_sides, spike
from themes.stonework import along_wall, lay_courses, rock_top
from themes.surfaces import stony, wandering
from themes.walls import Profile, Ring, headroom

SLATE, EARTH, SLIME = rgb("#747090"), rgb("#5a5074"), rgb("#6c9c64")
STONE_FOOT, STONE_TOP = paint.rgb(0x686888), paint.rgb(0xD8DCD4)
IRON, IRON_TIP = paint.rgb(0x14121E), paint.rgb(0x383850)
HEADSTONE = symmetric([(0.17, 0), (0.2, 0.37), (0.1, 0.5)])
COPING = 0.17


def profile(height: float) -> Profile:
    return [Ring(0.06, height, 0.1), Ring(0.01, 0, 0.06)]


def headstone() -> Shape:
    return cutout(HEADSTONE, 0.1).painted(paint.gradient(STONE_FOOT, STONE_TOP, 0.05, 0.45))


def picket(height: float, lean: float) -> Shape:
    return spike(0.052, height).turned(x=10, y=lean).painted(paint.gradient(IRON, IRON_TIP, 0.1, 0.45))


def railing() -> Shape:
    pickets = picket(0.38, -9).moved(0.08) + picket(0.46, 3).moved(0.25) + picket(0.36, 12).moved(0.42)
    rail = block(0.5, 0.04, 0.035).without(lambda face: face.normal.y > 0.5 or abs(face.normal.x) > 0.5)
    return pickets + rail.moved(0.25, 0, 0.12).painted(IRON)


def stones_and_railings(case: str, height: float) -> Shape:
    """Along a straight wall, half of each cell gets a headstone and the other half a railing."""
    thorns = picket(0.34, -14).moved(0.06, -0.38) + picket(0.42, 12).moved(0.39, -0.08)
    trims = {
        "south": headstone().turned(x=-14, y=12, z=24).moved(0.22, -0.35, -0.08),
        "east": on_both_sides(case, railing().moved(y=-0.38)),
        "outer": headstone().resized(0.85).turned(x=6, y=-13, z=35).moved(0.3, -0.29, -0.07) + thorns,
    }
    return trims.get(case, Shape()).scaled(z=0.85 * headroom(height)).moved(z=height)


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(rock_top(canvas, seeded("grave earth"), EARTH, 3))
    canvas.cover(stony(canvas, random, EARTH), 0.4)
    edge = along_wall(canvas, inland)
    edge.pad(band(-1, COPING), stony(canvas, random, SLATE), 0.02)
    edge.shade(box(0.24, -1, 0.26, COPING), 0.4)


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    floor = marks[-1]
    lay_courses(canvas, random, SLATE, 0, floor + 0.01, 0.19)
    canvas.shade(wandering(random, 0.6, 0, floor * 0.8, 0.018), 0.55)
    canvas.cover(SLIME, 0.55 * smoothstep(floor - 0.25, floor, canvas.y))
