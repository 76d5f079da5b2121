"""Creatures with feathers."""

from painting.canvas import Canvas
from painting.shapes import band
from textures.cards.brush import BRASS, INK, LEAF, SNOW, flat, solid, trinket
from textures.cards.faces import bead, eye
from textures.cards.forms import blade, blob, dots, line, lines, oval, slab
from textures.cards.scenery import clouds, glow, sky, sparkles, specks


def barn_owl(canvas: Canvas) -> None:
    sky(canvas, "#26247a #5a4ab8")
    specks(canvas, 45, SNOW)
    glow(canvas, 0, -10, 150, "#c8c0ff", 0.6)
    flat(canvas, oval(0, -8, 86), "#e4e0ff #a8a0ee")
    clouds(canvas, "-116,66 120,58", "#8478d8")
    for length, bearing in [(66, 128), (84, 110), (100, 93), (112, 77), (118, 61)]:
        feather = blade(26, 8, length, bearing, 0.13).grown(2)
        bars = oval(26, 8, length * 0.74).outline(3).paired()
        solid(canvas, feather.paired(), "#fff0d2 #f0c88a", [(bars, "#c0803e")], depth=0.5)
    shoulder = blob("24,-8 58,-30 96,-42! 88,-22! 92,-10! 78,0! 78,14! 62,18! 56,32! 30,34")
    solid(canvas, shoulder.paired(), "#f0b052 #cc7c36", [(dots("62,-10 74,-22 54,10", 2.5).paired(), SNOW)])
    solid(canvas, line("-160,84 -60,74 50,76 160,68", 9, 7), "#8a5438")
    flecks = dots("-12,36 8,40 -2,50 16,28 -16,54 14,56", 2)
    solid(canvas, oval(0, 28, 38, 44), "#e8a04a", [(oval(0, 36, 28, 38), "#fff6e4"), (flecks, "#b87a48")])
    trinket(canvas, lines("11,68 10,77; 19,67 21,76", 3.2).paired(), BRASS)
    solid(canvas, oval(0, -30, 50, 45), "#f4b658 #d8883a")
    face = blob("0,-50! 18,-63 37,-54 41,-30 26,-4 0,10! -26,-4 -41,-30 -37,-54 -18,-63")
    solid(canvas, face, "#ffffff #fff2dc", depth=0.4, outline=1.6)
    for x in (-19, 19):
        flat(canvas, oval(x, -30, 14, 16), "#e8b888", 0.7, 4)
        bead(canvas, x, -31, 10.5)
    trinket(canvas, blob("0,-25 5,-18 0,-3! -5,-18"), "#ffb070")


def magpie(canvas: Canvas) -> None:
    black = "#4a4c86 #2c2c5c"
    sky(canvas, "#ff9fb4 #ffe0b0")
    glow(canvas, 60, -10, 130, "#fff6d8")
    clouds(canvas, "-104,-62 118,62 -70,52")
    solid(canvas, line("-160,88 -60,76 30,76 100,86", 9, 4), "#a86a3c")
    solid(canvas, blade(-96, 78, 34, -40) | blade(62, 78, 32, 56), LEAF)
    for length, bearing in [(98, -86), (102, -60), (116, -72)]:
        solid(canvas, blade(-30, 26, length, bearing, 0.09).grown(3), "#34d0b0 #3a62d8", gloss=0.3)
    flat(canvas, lines("-6,50 -10,70; 16,50 16,70; -18,72 0,71; 8,71 27,72", 2.8), INK)
    body = blob("-50,18 -18,-8 4,-40 32,-56 58,-42 60,-12 50,26 24,54 -16,52")
    solid(canvas, body, black, [(oval(10, 40, 44, 30, -20), SNOW)], gloss=0.2)
    wing = blob("20,0 12,24 -20,38 -66,36! -50,26! -68,20! -40,6 -10,-10")
    quills = lines("-8,22 -50,28; -12,14 -46,16", 1.2)
    solid(canvas, wing, "#38a8f0 #2c50c0", [(oval(2, -2, 26, 12, -15), SNOW), (quills, "#223080")])
    solid(canvas, blade(6, -36, 32, -55) | blade(6, -36, 28, -100), "#ff4660")
    solid(canvas, body.grown(1) & band(-13, 11).turned(6).moved(30, -30), "#ff4660", depth=0.5, outline=1.5)
    solid(canvas, blob("54,-18! 92,-14! 54,-6!"), "#6c6890")
    solid(canvas, oval(92, 6, 18).outline(4), BRASS, gloss=0.8)
    trinket(canvas, slab("82,24 102,24 109,34 92,54 75,34"), "#7af0ff #22a8f0",
            [(slab("86,34 98,34 92,50", 0) | band(33, 34.5), "#e0ffff")])
    solid(canvas, blob("54,-34! 80,-30 104,-17! 54,-17!"), "#9a96bc", gloss=0.4)
    eye(canvas, 36, -30, 10, -0.7, lid="#c82848", droop=0.3, slant=12)
    sparkles(canvas, "120,20 66,50 116,-42", 10)


CARDS = [barn_owl, magpie]
