"""Creatures that stand upright and keep watch."""

from painting.canvas import Canvas
from painting.shapes import band, box, union
from textures.cards.brush import BRASS, INK, LEAF, SNOW, STEEL, TIMBER, flat, inked, solid, trinket
from textures.cards.faces import bead, crease
from textures.cards.forms import blade, blob, dots, fluff, line, lines, oval, slab
from textures.cards.scenery import clouds, firs, glow, sky


def tin_sentry(canvas: Canvas) -> None:
    coat = "#ff5a50 #d82c3c"
    sky(canvas, "#3c8cf0 #b8e8ff")
    clouds(canvas, "-106,-54 116,-30")
    wall = band(44, 110) | box(-17, 20, 17, 50, 2).repeated(56)
    flat(canvas, wall, "#e8dcd0 #a898b0")
    flat(canvas, band(62, 64) | band(82, 84) | box(-1, 64, 1, 82).repeated(44), "#8878a0", 0.5)
    key = line("-40,50 -88,50", 4.5) | dots("-94,36 -94,64", 11).outline(5)
    solid(canvas, key, BRASS, gloss=0.7)
    solid(canvas, line("78,110 78,-36", 3.5), TIMBER)
    solid(canvas, blob("80,-34! 100,-36 126,-26! 100,-20 80,-14!"), "#ffd83c", depth=0.5)
    solid(canvas, blade(78, -36, 44, 0, 0.22), STEEL, gloss=0.8)
    solid(canvas, lines("-44,46 -54,100; 44,46 58,74 76,62", 11), coat)
    belts = line("-32,34 30,100", 5).paired()
    solid(canvas, box(-40, 28, 40, 130, 18), coat, [(belts, SNOW)], gloss=0.4)
    trinket(canvas, oval(0, 68, 8), BRASS)
    solid(canvas, oval(78, 60, 11), SNOW)
    fringe = box(-0.6, 40, 0.6, 52).repeated(6)
    solid(canvas, box(28, 30, 60, 47, 7).paired(), BRASS, [(fringe, "#c07818")])
    solid(canvas, oval(0, 2, 38, 35), STEEL, [(oval(25, 13, 8).paired(), "#ff7a88")], gloss=0.5)
    hat = slab("-33,-26 -38,-72 0,-76 38,-72 33,-26", 2)
    braid = band(-35, -28) | band(-80, -68)
    solid(canvas, hat, "#4664d8 #2c3c9c", [(braid, "#ffc42e")], gloss=0.3, depth=0.7)
    solid(canvas, oval(0, -23, 40, 6), "#3a3468", gloss=0.5)
    solid(canvas, blade(-30, -54, 42, -32, 0.22), "#ff5a50")
    trinket(canvas, fluff(0, -51, 7, 7, 8, 3.5), BRASS)
    for x in (-15, 15):
        bead(canvas, x, -3, 6.5)
    flat(canvas, line("2,17 10,20 18,20 23,15", 4, 1.3).paired(), INK)
    trinket(canvas, oval(0, 10, 5), "#ff7a70")
    crease(canvas, "-5,28 5,28", 1.3)


def moss_giant(canvas: Canvas) -> None:
    rock, moss = "#a8b0b4 #747c94", "#90d848 #389848"
    sky(canvas, "#a8e8d8 #f4fcd8")
    glow(canvas, 0, -30, 130, "#ffffe0")
    clouds(canvas, "-120,-58 122,-66")
    cracks = lines("-30,44 -14,56 -18,76; 28,50 36,68", 1.3)
    solid(canvas, box(-68, -26, 68, 130, 40), rock, [(cracks, "#545878")])
    solid(canvas, line("74,-6 100,24 102,50", 24).paired(), rock)
    knuckles = lines("88,62 88,80; 102,64 102,84; 116,62 116,80", 1.3).paired()
    solid(canvas, box(72, 38, 130, 84, 19).paired(), rock, [(knuckles, "#545878")])
    mantle = fluff(66, -14, 32, 18, 11, 10) | lines("88,0 90,18; 70,0 70,26; 52,0 52,18", 7)
    solid(canvas, mantle.paired(), moss, [(dots("60,-24 84,-14 72,0", 2.5).paired(), "#d8f880")])
    for x, y, size in [(78, -50, 15), (98, -36, 10)]:
        trinket(canvas, line(f"{x},{y} {x - 2},{y + size}", size * 0.3), "#fff4d6")
        spots = dots("-0.45,-0.2 0.35,-0.4", 0.18).scaled(size).moved(x, y)
        trinket(canvas, oval(x, y, size, size * 0.8) & band(-99, y + 3), "#ff4a44", [(spots, SNOW)])
    solid(canvas, line("-78,-36 -80,-54", 2.5), TIMBER, outline=1.8)
    solid(canvas, blade(-80, -52, 24, -50) | blade(-80, -52, 26, 30), LEAF, outline=1.8)
    solid(canvas, box(-42, -66, 42, 20, 28), "#c4c8c8 #8c94a4")
    strands = union(line(f"{x},10 {x},{48 - abs(x) * 0.8}", 8, 6) for x in range(-30, 31, 12))
    solid(canvas, strands | oval(0, 10, 40, 14), moss)
    solid(canvas, fluff(0, -62, 34, 8, 12, 9), moss, [(dots("-18,-66 8,-70 24,-60", 3), "#fff8c0")])
    inked(canvas, oval(19, -27, 8).paired(), "#fff8a0 #ffc42e", 4)
    flat(canvas, oval(18, -26, 3.5).paired(), INK)
    solid(canvas, line("9,-40 32,-37", 4.5).paired(), rock, outline=1.8)
    solid(canvas, slab("-4,-26 4,-26 9,-8 -9,-8", 3), "#c4c8c8", outline=1.8)
    crease(canvas, "-17,8 -7,14 7,14 17,8", 2.4)
    firs(canvas, "-142,44 -56,74 -28,82 20,80 50,72 144,48", "#1f6a50")


CARDS = [tin_sentry, moss_giant]
