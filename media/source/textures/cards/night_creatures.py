"""Creatures that give their own light."""

from painting.canvas import Canvas
from painting.shapes import band, box, union
from textures.cards.brush import BRASS, INK, SNOW, flat, inked, solid, trinket
from textures.cards.faces import bead, blush, crease, eye, grin, shut_eye
from textures.cards.forms import blade, blob, dots, drop, fluff, line, lines, oval, slab
from textures.cards.scenery import fire, firs, glow, grass, hill, shadow, sky, sparkles, specks


def ember_moth(canvas: Canvas) -> None:
    sky(canvas, "#2c1650 #6a2260 #a83458")
    glow(canvas, 0, 0, 160, "#ff7a3c", 0.6)
    specks(canvas, 40, "#ffc45a", 2)
    hind = blob("8,8 50,4 88,24 86,50 92,78! 66,66 40,68 18,46")
    spots = [(hind.outline(7).paired(), "#d8322e"), (oval(55, 40, 10).paired(), "#fff0b0")]
    solid(canvas, hind.paired(), "#ffb42e #ff6a26", spots, depth=0.5)
    fore = blob("8,-12 40,-50 84,-70 128,-72! 116,-54! 126,-42! 110,-28! 114,-12! 76,16 36,18 10,10")
    veins = lines("14,0 50,-36 100,-58; 14,4 60,-14 106,-36; 14,6 54,4 92,-8", 1.3)
    rings = [(oval(74, -28, size).paired(), colour)
             for size, colour in [(20, "#8a2050"), (15, "#fff0b0"), (8, "#f0482a")]]
    marks = [(veins.paired(), "#f07820"), (fore.outline(6).paired(), "#f0482a"), *rings]
    solid(canvas, fore.paired(), "#ff9a26 #ffdc4a", marks, depth=0.5)
    stripes = union(band(y, y + 5) for y in (34, 47, 60))
    solid(canvas, oval(0, 40, 16, 34), "#ffd070", [(stripes, "#b8402e")])
    solid(canvas, fluff(0, 10, 21, 12, 11, 8), "#fff6dc")
    flat(canvas, line("8,-34 14,-48 24,-56", 2).paired(), INK)
    trinket(canvas, blade(15, -49, 36, 32, 0.2).paired(), "#fff6c0 #ffd070")
    solid(canvas, oval(0, -16, 28, 24), "#fff0cc #ffd89a")
    for side in (-1, 1):
        bead(canvas, 12 * side, -18, 7.5)
        blush(canvas, 19 * side, -6, 5)
    grin(canvas, 0, -5, 5)


def wisp(canvas: Canvas) -> None:
    sky(canvas, "#141c52 #1c4a80")
    firs(canvas, "-135,-50 -95,-10 100,-20 140,-60", "#16295c")
    hill(canvas, 72, "#1e6a94 #142a60", 2)
    glow(canvas, 0, 10, 135, "#40e0ff")
    flat(canvas, oval(0, 86, 55, 6), "#b8fbff", 0.6, 4)
    grass(canvas, "-125,102 -92,108 118,104 142,100", "#101c48", 62)
    body = blob("-8,70 -46,56 -60,20 -54,-14 -52,-46! -34,-30 -18,-60 16,-78 44,-78! 24,-58 30,-38! 58,-54!"
                " 52,-20 54,16 62,40 96,34! 72,62 36,70")
    inked(canvas, body | line("-52,30 -70,22 -78,6", 9, 7), "#58c8ff #6af0f0", 2.6)
    flat(canvas, body.grown(-10), "#a8f0ff #c8fff4", blur=5)
    flat(canvas, oval(-4, 24, 36, 33), SNOW, blur=10)
    for x in (-23, 15):
        bead(canvas, x, 14, 10)
    blush(canvas, -37, 33, 8)
    blush(canvas, 30, 33, 8)
    grin(canvas, -4, 36, 10)
    flat(canvas, drop(84, -22, 7) | drop(-86, -34, 6) | drop(106, 6, 4), "#a8f4ff")
    sparkles(canvas, "-106,20 78,-62 -66,-68", 7, "#d8ffff")


def glow_worm(canvas: Canvas) -> None:
    sky(canvas, "#0f3a48 #14604e")
    grass(canvas, "-140,100 -20,90 135,100", "#1a6a58", 170)
    glow(canvas, -80, 10, 125, "#d8ff5a", 0.85)
    specks(canvas, 22, "#eaff9a", 2)
    solid(canvas, blob("-160,84! -80,62 40,60 160,76! 60,112 -80,112"), "#4cc050 #23844a", depth=0.4)
    shadow(canvas, 0, 72, 75)
    inked(canvas, oval(-84, 10, 31, 35, -20), "#fbff9a #d8f83c", 2.6)
    flat(canvas, oval(-86, 6, 17, 20), SNOW, blur=9)
    solid(canvas, dots("-46,71 -16,75 14,75 42,72", 6), "#f0a070")
    for x, y, size in [(-54, 43, 23), (-24, 50, 23), (8, 48, 25)]:
        solid(canvas, oval(x, y, size), "#c4ec62 #8ed04a", gloss=0.4)
    solid(canvas, oval(40, 38, 29, 32), "#b4e45a", [(oval(46, 46, 21, 28), SNOW)])
    solid(canvas, line("64,32 82,38 96,28", 5), "#b4e45a")
    trinket(canvas, box(95, -10, 107, -1, 2), "#d99548")
    solid(canvas, oval(101, 18, 14) | box(96, -2, 106, 10), "#e8fbff", [(band(14, 40), "#ff5c8a")], gloss=0.8)
    flat(canvas, lines("22,-42 10,-56 -2,-58; 66,-42 78,-56 90,-58", 2), INK)
    inked(canvas, dots("-3,-58 91,-58", 6), "#fbff9a")
    solid(canvas, oval(44, -12, 41, 36), "#e0f68a #bce45e")
    heart = blob("44,-61! 50,-67 56,-62 53,-54 44,-47! 35,-54 32,-62 38,-67")
    solid(canvas, slab("21,-42 14,-67 44,-75 74,-67 67,-42 44,-45"), SNOW, [(heart, "#ff4f7b")], depth=0.5)
    for side in (-1, 1):
        shut_eye(canvas, 44 + 16 * side, -16, 8)
        blush(canvas, 44 + 26 * side, -2, 8)
    grin(canvas, 44, 2, 9)
    sparkles(canvas, "-116,-38 -56,-46 -128,40", 8, "#ffffd0")


def cinder_drake(canvas: Canvas) -> None:
    scales = "#ff6a48 #dc2e3c"
    sky(canvas, "#2a1838 #5a2444 #e8642a")
    flat(canvas, slab("-170,100 -120,10 -100,14 -50,100 40,100 110,40 126,44 170,100"), "#40203e")
    glow(canvas, 105, -5, 110, "#ffb03c", 0.7)
    specks(canvas, 30, "#ffb03c")
    hill(canvas, 76, "#3a2040 #241430", 3)
    solid(canvas, slab("-136,22 -128,-2 -112,20"), BRASS)
    solid(canvas, line("-50,56 -92,64 -118,48 -124,22", 17, 4), scales)
    wing = blob("-36,20! -52,-30 -66,-72! -104,-60 -136,-28! -114,-28 -106,-4! -88,-10 -74,16! -58,8")
    ribs = lines("-66,-70 -92,-40 -106,-4; -66,-70 -74,-24 -74,16", 2) | line("-36,20 -52,-30 -66,-72", 7)
    solid(canvas, wing, "#ffc04a #ff8436", [(ribs, "#d0303c")], depth=0.5)
    belly = oval(0, 40, 24, 42)
    plates = belly & union(band(y, y + 2) for y in range(18, 80, 12))
    body = blob("-22,-20 12,-14 18,30 10,68 -30,78 -66,62 -58,24 -34,6")
    solid(canvas, body, scales, [(belly, "#ffdc8a"), (plates, "#e0a050")])
    solid(canvas, oval(-44, 56, 21) | oval(-34, 74, 22, 8), scales)
    solid(canvas, line("-26,22 -12,36 6,32", 8, 7), scales)
    solid(canvas, lines("-20,-46 -36,-58 -42,-76; 0,-52 -8,-66 -8,-80", 8, 2), "#fff4d6")
    solid(canvas, blob("-10,-12 30,-4 56,6 52,16 16,16 -12,4"), scales)
    fire(canvas, 46, -4, 102, 88)
    trinket(canvas, slab("30,-14 35,-3 40,-14", 1) | slab("45,-14 50,-4 55,-14", 1), SNOW)
    head = blob("-34,-24 -24,-50 4,-57 28,-44 50,-46 66,-34 60,-14 24,-11 4,-2 -22,-4")
    solid(canvas, head, scales, [(dots("-24,-22 -18,-13 -15,-24", 2.5), "#b82040")], gloss=0.4)
    eye(canvas, 6, -32, 12, 0.7, "#fff29a", "#c82a3c", 0.26, 18)
    flat(canvas, oval(52, -34, 3.5, 2.5, 30), INK)
    crease(canvas, "4,-12 12,-9 24,-11")


CARDS = [ember_moth, wisp, glow_worm, cinder_drake]
