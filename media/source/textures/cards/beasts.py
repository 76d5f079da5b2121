"""Creatures on four legs."""

from painting.canvas import Canvas
from painting.shapes import band, box, union
from textures.cards.brush import INK, LEAF, SNOW, flat, solid, trinket
from textures.cards.faces import bead, blush, crease, eye
from textures.cards.forms import blade, blob, burst, dots, drop, fluff, line, lines, oval, points, slab
from textures.cards.scenery import bushes, clouds, firs, grass, hill, shadow, sky


def puddle_frog(canvas: Canvas) -> None:
    skin = "#8ee048 #46b844"
    sky(canvas, "#8ed4f4 #dcf6f4")
    bushes(canvas, "-130,30 -84,48 96,44 142,24", "#8cd0c0")
    hill(canvas, 40, "#a8cc84 #70a868", 3)
    flat(canvas, oval(0, 68, 138, 27), "#78d8ff #2c8ce8")
    flat(canvas, oval(0, 68, 104, 17).outline(1.3), SNOW, 0.7)
    rain = union(drop(x, y, 6) for x, y in points("-112,-40 -88,2 104,-50 122,-2 -74,-66"))
    trinket(canvas, rain, "#58c0ff")
    solid(canvas, oval(54, 42, 19, 29, 28).paired(), skin, [(dots("62,30 54,44", 4).paired(), "#35a048")])
    solid(canvas, lines("54,68 88,62; 54,68 86,73", 5).paired(), skin)
    solid(canvas, oval(0, 30, 46, 42), skin, [(oval(0, 40, 29, 32), "#f8f8b8")])
    solid(canvas, (line("34,26 34,48 27,68", 8, 6) | dots("16,73 27,76 38,73", 5)).paired(), skin)
    head = oval(0, -14, 64, 36) | oval(33, -48, 23).paired()
    solid(canvas, head, skin, [(oval(0, 18, 52, 20), "#f8f8b8")], gloss=0.4)
    mouth = blob("-42,-16! 0,-10 42,-16! 24,5 0,11 -24,5")
    flat(canvas, mouth.grown(1.8), INK)
    flat(canvas, mouth, "#8a2048")
    flat(canvas, mouth & oval(0, 11, 22, 13), "#ff7d92")
    flat(canvas, oval(7, -25, 2).paired(), INK)
    for side in (-1, 1):
        eye(canvas, 33 * side, -49, 15, -0.4 * side)
        blush(canvas, 51 * side, -10, 8)


def thistle_hog(canvas: Canvas) -> None:
    sky(canvas, "#ffe98a #f4fcc0")
    bushes(canvas, "-140,34 120,40 70,56", "#cce484")
    hill(canvas, 58, "#a4dc5c #5cb04c", 4)
    solid(canvas, line("122,66 126,20 120,-24", 2.5) | blade(124, 40, 26, 40), LEAF, outline=1.8)
    trinket(canvas, burst(120, -40, 10, 21, 13) & band(-70, -32), "#e880ff")
    trinket(canvas, oval(120, -27, 10), LEAF)
    shadow(canvas, -10, 72, 92)
    solid(canvas, oval(-56, 68, 15, 9) | oval(22, 69, 15, 9), "#d8986c")
    coats = [(-26, 92, 70, 0, "#d070f4 #8a3cc0"), (-16, 70, 52, 9, "#e898ff #a04cd0"),
             (-2, 50, 37, 0, "#f4c0ff #b868e0")]
    for x, outer, inner, turn, colours in coats:
        spines = burst(x, 12, 19, outer, inner, turn).grown(1) & oval(-20, -16, 130, 82)
        solid(canvas, spines, colours, depth=0.7, outline=2.6 if outer > 90 else 1.6)
    solid(canvas, blob("2,20 16,-12 46,-14 66,10 94,20 90,38 58,60 18,58"), "#fff0d0 #f8cc9c")
    solid(canvas, oval(14, -10, 11), "#f8d4a8", [(oval(15, -9, 6), "#f08c90")])
    solid(canvas, oval(94, 24, 9), "#5a3060", gloss=0.9)
    bead(canvas, 48, 16, 8.5)
    blush(canvas, 36, 36, 10)
    crease(canvas, "54,39 64,44 76,41")
    crease(canvas, "39,0 48,0 56,4")
    grass(canvas, "-124,84 80,88", "#3f9c48")


def stone_tortoise(canvas: Canvas) -> None:
    skin = "#b4d47a #7ca858"
    sky(canvas, "#5cc8d8 #fff0c4")
    clouds(canvas, "-112,-60 106,-66")
    hill(canvas, 30, "#f0c888", 10, 2)
    hill(canvas, 56, "#f4d48c #dca860", 3)
    shadow(canvas, -8, 74, 105)
    solid(canvas, line("-94,40 -122,48", 9, 2), skin)
    solid(canvas, line("44,30 78,24 94,2", 17), skin)
    for x in (-84, 14):
        toenails = dots("8,73 18,74 28,73", 4).moved(x, 0)
        solid(canvas, box(x, 30, x + 36, 76, 12), skin, [(toenails, "#fff4d6")])
    shell = slab("-104,36 -96,-14 -68,-50 -26,-64 18,-56 48,-24 60,36", 4)
    solid(canvas, shell, "#6c6890")
    stones = ["-46,-26 -24,-36 2,-26 4,2 -22,12 -48,2", "-66,-48 -27,-61 16,-54 4,-36 -24,-46 -50,-35",
              "-93,-13 -72,-41 -56,-28 -57,2 -97,10", "24,-47 46,-22 52,8 14,2 12,-27",
              "-99,19 -54,11 -28,21 -28,36 -101,36", "-18,21 9,11 54,17 57,36 -18,36"]
    for stone in stones:
        solid(canvas, slab(stone, 2.5), "#d0d0e0 #a0a0bc", depth=0.7, outline=1.2)
    solid(canvas, line("-104,38 -24,45 58,38", 7), "#b4b0c8")
    solid(canvas, fluff(-36, -60, 22, 4, 9, 6), LEAF, outline=1.8)
    trinket(canvas, fluff(-30, -69, 6, 6, 5, 4), "#ff8cb4", [(oval(-30, -69, 3.5), "#ffe040")])
    solid(canvas, oval(100, -6, 31, 26), skin, [(dots("80,-10 84,-20", 2.5), "#7ca858")])
    eye(canvas, 103, -12, 10, 0.6, lid="#98bc68", droop=0.42)
    crease(canvas, "100,6 112,10 127,4")
    blush(canvas, 89, 4, 7)


def bramble_boar(canvas: Canvas) -> None:
    hide = "#b46c44 #7c4238"
    sky(canvas, "#ffb050 #ffe6a0")
    firs(canvas, "-136,-70 -92,-40 110,-50 146,-84", "#e8944c")
    hill(canvas, 60, "#a89438 #6c6c30", 3)
    flat(canvas, fluff(-118, 60, 20, 8, 8, 9), "#fff0cc", 0.9)
    shadow(canvas, 0, 75, 95)
    legs = lines("-66,30 -84,52 -98,60; -42,40 -48,72; 6,40 -4,72; 30,40 52,58 62,70", 12, 8)
    solid(canvas, legs, "#8a4c3a", [(dots("-104,64 -49,78 -6,78 66,76", 13), "#4a2c48")])
    solid(canvas, line("-90,-4 -108,-10 -112,-24 -102,-26", 3), hide)
    solid(canvas, burst(-14, -2, 15, 76, 56) & band(-90, 0), "#4cb04c #237044")
    solid(canvas, blob("-96,10 -76,-30 -20,-54 30,-46 56,0 36,46 -20,52 -74,46"), hide)
    thorns = union(blade(x, y, 17, turn, 0.2) for x, y, turn in
                   [(-62, -20, -70), (-56, 4, 70), (-62, 26, -90),
                    (-22, -34, 70), (-22, -8, -80), (-18, 22, -120)])
    vines = lines("-66,-36 -56,0 -66,44; -28,-52 -20,-10 -18,20 -28,50", 4)
    solid(canvas, vines | thorns, "#74cc50 #389848", outline=1.8)
    for x, y in points("-46,-42 -42,20"):
        trinket(canvas, fluff(x, y, 4, 5, 6, 3.5), "#d8307c")
    solid(canvas, blade(66, -26, 42, 18, 0.26), hide)
    solid(canvas, line("98,34 120,22 124,-4", 6, 1.5), "#fffaea")
    solid(canvas, blob("4,0 20,-34 56,-38 82,-10 104,6 102,42 62,54 20,40"), "#c88050 #94503c")
    solid(canvas, blade(28, -20, 48, -24, 0.27), hide, [(blade(27, -24, 32, -24, 0.2), "#f09088")])
    solid(canvas, oval(98, 22, 16, 21, -8), "#ffa8a0", [(oval(93, 22, 3, 6) | oval(105, 20, 3, 6), INK)])
    crease(canvas, "46,34 62,42 80,44")
    solid(canvas, line("66,40 54,30 54,10", 7.5, 1.5), "#fffaea")
    eye(canvas, 58, -9, 10, 0.7, lid="#7c4238", droop=0.3, slant=24)


CARDS = [puddle_frog, thistle_hog, stone_tortoise, bramble_boar]
