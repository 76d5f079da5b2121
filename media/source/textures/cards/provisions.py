"""Spells that are things for the road."""

from painting.canvas import Canvas
from painting.shapes import band, box, union
from textures.cards.brush import BRASS, INK, SNOW, TIMBER, flat, solid, trinket
from textures.cards.forms import blob, burst, dots, drop, fluff, line, lines, oval, slab
from textures.cards.scenery import clouds, fire, firs, glow, hill, rays, shadow, sky, sparkles, tabletop

HONEY = "#ffd040 #ffa018"


def honey_tea(canvas: Canvas) -> None:
    sky(canvas, "#f06890 #ffc0a0")
    glow(canvas, 0, -10, 140, "#fff0c8")
    tabletop(canvas, 56, "#b8683c #8c4834")
    steam = line("0,-24 -8,-42 4,-60 -4,-84", 7, 2)
    flat(canvas, steam.moved(-52, 0) | steam.moved(-26, -6), SNOW, 0.85)
    solid(canvas, oval(-8, 72, 92, 15), f"{SNOW} #d8ecff", depth=0.5)
    solid(canvas, oval(-82, 18, 24, 22).outline(6.5), "#48c8d0")
    cup = blob("-76,-14! 60,-14! 52,36 24,70! -40,70! -68,36")
    heart = blob("0,-6! 8,-14 17,-7 12,5 0,16! -12,5 -17,-7 -8,-14").scaled(1.2).moved(-8, 32)
    solid(canvas, cup, "#60e0e0 #28a8c8", [(heart, SNOW)], gloss=0.5, depth=0.8)
    solid(canvas, oval(-8, -14, 69, 16), SNOW, [(oval(-8, -13, 60, 11), "#d87820")], depth=0.2)
    solid(canvas, line("50,-60 134,-82", 5.5), TIMBER)
    trinket(canvas, line("26,-44 24,-14", 6, 3.5) | oval(24, -12, 17, 4), HONEY)
    grooves = box(-1.3, -40, 1.3, 40).repeated(12).turned(-15).moved(32, -56)
    solid(canvas, oval(32, -56, 28, 20, -15), HONEY, [(grooves, "#b86418")], gloss=0.7)
    trinket(canvas, oval(100, -2, 8, 13, -20) | oval(114, -2, 7, 12, 25), SNOW)
    stripes = box(103, 0, 109, 40) | box(116, 0, 122, 40)
    trinket(canvas, oval(106, 18, 21, 15), BRASS, [(stripes | oval(94, 15, 2.6), INK)])


def old_map(canvas: Canvas) -> None:
    sky(canvas, "#1c7078 #14445c")
    glow(canvas, 0, 0, 170, "#68d8b8", 0.6)
    sheet = blob("-108,-68! -40,-72 14,-66! 22,-54! 30,-67! 108,-70! 108,68! 30,74 -36,66! -44,56! -52,67!"
                 " -108,70!")
    sea = blob("-120,14 -76,6 -58,34 -14,40 8,80 -120,90")
    solid(canvas, sheet, "#fff0c0 #f4d490", [(sea, "#80ccd0")], depth=0.3)
    for x, y, size in [(-14, -10, 1.0), (-42, -14, 1.3)]:
        peak = slab("-18,0 0,-30 18,0", 1).scaled(size).moved(x, y)
        solid(canvas, peak, "#b88858", [(band(-99, y - 19 * size), SNOW)], depth=0.4, outline=1.8)
    trail = lines("-76,-6 -66,2; -52,10 -40,15; -24,18 -11,18; 4,16 14,11; 26,2 32,-4", 3.2)
    flat(canvas, trail, "#a04830")
    solid(canvas, lines("42,-42 80,-4; 80,-42 42,-4", 7), "#ff4444 #dc2438", depth=0.5, outline=2)
    flat(canvas, oval(62, 40, 14).outline(1.3) | burst(62, 40, 4, 23, 6), "#a06838")
    for x in (-110, 110):
        solid(canvas, box(x - 14, -78, x + 14, 80, 9), "#ffe8b0 #e8bc74", gloss=0.2)
        hollow = oval(x, -74, 6, 3)
        solid(canvas, oval(x, -74, 13, 7), "#f4d490", [(hollow, "#8c5030")], depth=0.3, outline=1.6)


def lamp_oil(canvas: Canvas) -> None:
    sky(canvas, "#1c3cb0 #3c78e0")
    rays(canvas, 0, 16, "#a0e0ff", 0.18)
    glow(canvas, 0, 16, 140, "#c0f0ff", 0.6)
    tabletop(canvas, 68, "#6c3c50 #482848")
    shadow(canvas, -20, 82, 66)
    solid(canvas, oval(-66, -18, 24, 26).outline(6), "#c8f0f4")
    flask = oval(-22, 30, 60, 53) | box(-39, -58, -5, 0, 4)
    solid(canvas, flask, "#d8f8ff", [(flask.grown(-5) & band(0, 99), "#ffb41e"),
                                     (oval(-22, 1, 46, 6), "#ffe878")], gloss=0.85, depth=0.8)
    solid(canvas, box(-36, -86, -8, -58, 5), TIMBER)
    solid(canvas, box(-45, -64, 1, -51, 6), BRASS, gloss=0.6)
    fire(canvas, -22, 70, 58)
    for x, y, size in [(84, 24, 25), (62, -48, 12)]:
        solid(canvas, drop(x, y, size), "#fff070 #ffb01e", gloss=0.9, depth=0.7)
    sparkles(canvas, "118,-30 -116,24", 12)


def brass_key(canvas: Canvas) -> None:
    sky(canvas, "#5c2ca0 #38207c")
    rays(canvas, 0, 0, "#c890ff", 0.2)
    glow(canvas, 0, 0, 140, "#e8a0ff", 0.6)
    bow = fluff(-76, 0, 30, 30, 4, 21) | oval(-76, 0, 40)
    bit = box(64, 0, 120, 54, 4) - box(84, 32, 99, 70, 2)
    collars = box(-22, -21, -8, 21, 6) | box(0, -17, 10, 17, 5)
    for part in (bit, box(-40, -11, 132, 11, 10) | (bow - oval(-76, 0, 21)), collars):
        solid(canvas, part.turned(-16).moved(0, -6), BRASS, gloss=0.8, depth=0.8, outline=3)
    sparkles(canvas, "-104,-28 70,-56", 19)
    sparkles(canvas, "20,62 -30,-64 122,58", 10)


def plank_bridge(canvas: Canvas) -> None:
    sky(canvas, "#68c0f8 #e0f8f8")
    clouds(canvas, "-10,-72 104,-76")
    firs(canvas, "-134,-60 -104,-36 132,-50", "#78c8a8")
    hill(canvas, 24, "#58c8f8 #2878e0", 1)
    flat(canvas, lines("-40,66 -8,66; 14,80 46,80; -30,90 -8,90", 2), SNOW, 0.8)
    bank = blob("170,20! 104,22 78,46 72,110! 170,110!").paired()
    solid(canvas, bank, "#b8744c #84483c", [(fluff(134, 26, 56, 16, 16, 9).paired(), "#6ccc48")], depth=0.5)
    ropes = union(line(f"{x},{-26 - x * x / 340} {x},10", 2) for x in (-58, -20, 20, 58))
    solid(canvas, ropes | line("-100,-54 -58,-35 0,-25 58,-35 100,-54", 4), "#fff0c0", outline=2)
    solid(canvas, box(91, -66, 110, 22, 6).paired(), "#b8743c #8c5030")
    for place in range(-3, 4):
        plank = box(-13, -22, 13, 22, 3).turned(place * -4).moved(place * 30, 26 - place * place * 1.5)
        nails = dots("0,-14 0,14", 2).turned(place * -4).moved(place * 30, 26 - place * place * 1.5)
        solid(canvas, plank, "#ffc878 #dd9444", [(nails, "#7c4238")], depth=0.4)


CARDS = [honey_tea, old_map, lamp_oil, brass_key, plank_bridge]
