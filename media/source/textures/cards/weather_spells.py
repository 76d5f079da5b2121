"""Spells that call on the weather and the ground."""

from painting.canvas import Canvas
from painting.shapes import band, taper, union
from textures.cards.brush import LEAF, SNOW, flat, solid
from textures.cards.faces import blush, crease, eye, shut_eye
from textures.cards.forms import blade, fluff, line, lines, oval, slab
from textures.cards.scenery import hill, sky


def hailstorm(canvas: Canvas) -> None:
    sky(canvas, "#1c2860 #3878b8")
    stones = [(-104, 40, 15), (-58, 68, 20), (-14, 38, 13), (24, 70, 18), (66, 36, 16), (110, 62, 19)]
    hailstone = slab("-0.5,-0.85 0.45,-0.9 1,0 0.55,0.85 -0.45,0.9 -1,0.05", 0.08)
    facet = slab("-0.42,-0.7 0.36,-0.74 0.2,0.1 -0.8,0.05", 0)
    streaks = union(taper((x, y), (x + 26, y - 76), size * 0.8, 2) for x, y, size in stones)
    flat(canvas, streaks, "#b8ecff", 0.45)
    for x, y, size in stones:
        stone, glint = (shape.scaled(size).turned(x).moved(x, y) for shape in (hailstone, facet))
        solid(canvas, stone, "#d8faff #88d8ff", [(glint, SNOW)], depth=0.4)
    cloud = fluff(0, -44, 62, 24, 9, 24) | oval(-90, -28, 32, 26) | oval(92, -30, 32, 26)
    solid(canvas, cloud, "#c8d0f0 #8890c8")
    for side in (-1, 1):
        eye(canvas, 24 * side, -48, 13, -0.3 * side, lid="#7078b0", droop=0.34, slant=-22 * side)
    crease(canvas, "-16,-16 -7,-23 7,-23 16,-16", 2.6)


def _boulder(canvas: Canvas, x: float, y: float, size: float, turn: float) -> None:
    rock, top, side = (slab(path, rounding).scaled(size).turned(turn).moved(x, y) for path, rounding in [
        ("-0.9,-0.35 -0.35,-0.92 0.45,-0.85 0.95,-0.15 0.75,0.65 0,0.95 -0.78,0.55", 0.06),
        ("-0.9,-0.35 -0.35,-0.92 0.45,-0.85 0.25,-0.25 -0.35,0", 0),
        ("0.25,-0.25 1.1,-0.15 0.8,0.8 0,1.1 0.35,0.45", 0),
    ])
    solid(canvas, rock, "#b0acc4 #9490b0", [(top, "#dcdae8"), (side, "#787498")], depth=0.5)


def rockslide(canvas: Canvas) -> None:
    sky(canvas, "#ff9c50 #ffe4a0")
    flat(canvas, slab("20,110 104,-24 124,-6 140,-30 190,110"), "#f0a468")
    slope = slab("-170,-50 -110,-10 -70,36 0,70 70,96 170,104 170,140 -170,140")
    strata = lines("-160,14 -116,26; -150,54 -84,66; -70,90 -30,94", 2.5)
    solid(canvas, slope, "#b8643c #7c3c38", [(strata, "#6c3038")], depth=0.3)
    flat(canvas, lines("4,-38 -40,-84; 40,-42 8,-82; -84,-58 -112,-86; 96,-2 76,-34", 4, 1), SNOW, 0.9)
    dust = fluff(-34, 52, 26, 12, 8, 13) | fluff(-104, -4, 14, 8, 7, 9)
    solid(canvas, dust, "#fff4dc", depth=0.6, outline=0)
    for x, y, size, turn in [(-64, -20, 33, -14), (30, 24, 56, 10), (112, 58, 25, 30), (92, -50, 12, 0),
                             (-122, -52, 13, 20)]:
        _boulder(canvas, x, y, size, turn)


def gust(canvas: Canvas) -> None:
    sky(canvas, "#1470c0 #38b8c8")
    hill(canvas, 80, "#68cc90 #48b078")
    curls = [line("-4,-6 24,-12 58,-24 78,-46 64,-68 42,-62 44,-46 56,-46", 2, 6),
             line("2,13 46,12 100,8 128,-10 120,-34 102,-30 106,-17", 2, 6.5),
             line("-6,32 20,35 56,38 78,54 68,74 50,70 54,58", 2, 6)]
    flat(canvas, slab("-30,14 150,-60 150,84"), SNOW, 0.2, 10)
    # With an outline, the wind would look like limbs of the cloud.
    flat(canvas, union(curls), SNOW)
    solid(canvas, fluff(-86, 2, 38, 42, 9, 20), f"{SNOW} #e0f0ff", depth=0.7)
    solid(canvas, oval(-34, 16, 11, 14), "#ffc0cc", [(oval(-31, 16, 4.5, 7), "#7a1f48")], outline=2)
    blush(canvas, -76, 22, 17)
    crease(canvas, "-60,6 -53,18 -58,33", 1.8)
    for x in (-88, -56):
        shut_eye(canvas, x, -16, 9, is_glad=False)
    leaves = [(-8, -44, 40, "#ffb030 #f06828"), (98, 62, 60, "#ff6a48 #dc2e3c"), (100, -62, 75, LEAF)]
    for x, y, turn, colours in leaves:
        midrib = band(-0.8, 0.8).turned(turn - 90).moved(x, y)
        solid(canvas, blade(x, y, 40, turn, 0.27), colours, [(midrib, "#ffe8a0")], depth=0.6, outline=2)


CARDS = [hailstorm, rockslide, gust]
