"""Portraits of those who sit across the table. A frame rounds the corners, so nothing needed is in them."""

from painting.canvas import Canvas
from painting.shapes import band, box, polar, union
from textures.cards.brush import BRASS, INK, LEAF, SNOW, STEEL, TIMBER, flat, inked, solid, trinket
from textures.cards.faces import bead, blush, crease, eye, grin
from textures.cards.forms import blade, blob, dots, fluff, line, lines, oval, points, slab
from textures.cards.scenery import clouds, fire, firs, glow, hill, rays, sky, sparkles, specks


def old_tallow(canvas: Canvas) -> None:
    wax, melt = "#ffe9b0 #f4c884", "#fffdf0 #fff0cc"
    sky(canvas, "#7a3440 #4a2448")
    glow(canvas, 0, -55, 135, "#ffb040", 0.9)
    specks(canvas, 26, "#ffe090", 2)
    solid(canvas, box(-52, -44, 52, 130, 12), wax)
    runs = lines("-51,-38 -54,6; -36,-40 -36,-31; 52,-38 55,-10; 34,-40 34,-32", 6, 7.5)
    solid(canvas, oval(0, -42, 55, 11) | runs, melt, [(oval(0, -45, 36, 4), "#ffd878")], gloss=0.5)
    fire(canvas, 0, -50, 45)
    flat(canvas, line("0,-45 1,-52 -1,-58", 2), INK)
    shawl = blob("-56,56! 0,76 56,56! 82,84 92,130! -92,130! -82,84")
    stitches = line("-80,80 -40,88 0,98 40,88 80,80", 3)
    solid(canvas, shawl, "#48b8a8 #28808c", [(stitches, "#ffe9b0")])
    trinket(canvas, oval(0, 83, 8), BRASS)
    for side in (-1, 1):
        blush(canvas, 38 * side, 24, 10)
        flat(canvas, oval(22 * side, 3, 17), SNOW, 0.55)
        bead(canvas, 21 * side, 3, 8)
    inked(canvas, oval(22, 3, 17).outline(1.6).paired() | line("-5,1 0,-2 5,1", 1.4), BRASS, 1.4)
    solid(canvas, line("12,-23 26,-23 40,-15", 5.5, 3).paired(), SNOW, outline=1.8)
    grin(canvas, 0, 46, 14)
    moustache = blob("0,26! 16,24 32,35 50,34! 38,48 16,46 0,36!")
    solid(canvas, moustache.paired(), SNOW, depth=0.7, outline=2)
    solid(canvas, oval(0, 21, 11, 10), "#ffb488", gloss=0.7, outline=2)


def _midge(canvas: Canvas, x: float, y: float) -> None:
    inked(canvas, (blade(x, y - 2, 16, -48, 0.28) | blade(x, y - 2, 16, 48, 0.28)), "#f0ffff", 1.2)
    flat(canvas, oval(x, y, 6.5, 7), INK)
    flat(canvas, oval(2.6, -1, 1.9).paired().moved(x, y), "#fff29a")


def queen_midge(canvas: Canvas) -> None:
    skin = "#b8a4f8 #8a70dc"
    sky(canvas, "#18a090 #9ce8a8")
    rays(canvas, 0, 0, "#eaffc0", 0.25)
    for length, bearing in [(112, 58), (96, 84)]:
        veins = blade(14, 56, length * 0.8, bearing, 0.07).outline(0.9).paired()
        solid(canvas, blade(14, 56, length, bearing, 0.17).grown(3).paired(), "#f4ffff #b8ecff",
              [(veins, "#80c0e8")], depth=0.4, outline=2)
    solid(canvas, oval(0, 112, 68, 52), "#e8347c #b01c68")
    pleats = union(line("0,0 0,70", 1).turned(turn) for turn in range(-75, 76, 25)).moved(0, 30)
    solid(canvas, fluff(0, 54, 48, 17, 14, 11), SNOW, [(pleats, "#c8b8e0")], depth=0.6)
    trinket(canvas, slab("0,78 9,88 0,98 -9,88"), "#7af0ff #22a8f0")
    flat(canvas, line("28,-32 44,-54 58,-62 66,-54", 2.2).paired(), INK)
    trinket(canvas, oval(66, -52, 6).paired(), "#ff5c9c")
    solid(canvas, blob("0,-44 40,-34 53,-2 36,36 0,56 -36,36 -53,-2 -40,-34"), skin, gloss=0.25)
    crown = slab("-26,-36 -34,-76 -16,-58 0,-84 16,-58 34,-76 26,-36 0,-39")
    solid(canvas, crown, BRASS, gloss=0.6, depth=0.7)
    trinket(canvas, dots("-34,-77 0,-86 34,-77", 5), SNOW)
    trinket(canvas, oval(0, -51, 6, 7), "#ff3c70")
    for side in (-1, 1):
        blush(canvas, 33 * side, 23, 8)
        eye(canvas, 24 * side, -3, 17, -0.5, lid="#e858b8", droop=0.5, slant=-6 * side)
    flat(canvas, lines("40,-5 50,-10 54,-16; 38,-10 45,-17 47,-22", 2, 0.8).paired(), INK)
    crease(canvas, "-38,-27 -26,-29 -12,-24", 2)
    crease(canvas, "11,-27 22,-34 35,-28", 2)
    lips = blob("-12,40! -5,32 0,34! 5,32 12,40! 0,45")
    inked(canvas, lips, "#ff3c70", 1.5)
    crease(canvas, "-11,40 0,38 11,40", 1)
    solid(canvas, line("0,19 20,22 46,16 66,2", 6.5, 1.2), "#d8c8ff", outline=2)
    for x, y in points("-78,-26 -66,-74 80,-24 -80,72 80,72"):
        _midge(canvas, x, y)


def sir_kettle(canvas: Canvas) -> None:
    copper = "#ffb070 #d86c38"
    sky(canvas, "#2c58c8 #78b8f8")
    rays(canvas, 0, 10, SNOW, 0.16)
    flat(canvas, fluff(-80, -50, 9, 7, 7, 7) | fluff(-68, -76, 12, 6, 8, 7), SNOW, 0.9)
    solid(canvas, box(-50, 56, 50, 130, 16), "#f04848 #c02840", [(box(-7, 50, 7, 130), "#ffd23c")])
    for x, y in [(74, 98), (62, 82)]:
        solid(canvas, oval(x, y, 32, 20, 22).paired(), STEEL, gloss=0.7)
    solid(canvas, oval(58, 4, 25, 32).outline(5.5), TIMBER)
    solid(canvas, line("-46,32 -70,20 -74,-8 -82,-24", 14, 6.5), copper, gloss=0.6)
    trinket(canvas, oval(-83, -27, 10, 5, -25), BRASS)
    plume = blob("-4,-58 -6,-80 14,-94 44,-90 66,-66! 48,-70! 50,-54! 32,-68! 26,-56! 16,-68")
    solid(canvas, plume, "#ff6a5c #dc2c44", [(line("2,-66 12,-82 40,-80", 1.2), "#b01c40")])
    body = blob("0,-44 38,-34 56,0 62,42 50,64 0,68 -50,64 -62,42 -56,0 -38,-34")
    solid(canvas, body, copper, [(band(55, 70), "#ffc42e")], gloss=0.6)
    solid(canvas, oval(0, -33, 39, 24) & band(-70, -32), STEEL, gloss=0.7)
    trinket(canvas, oval(0, -60, 8), BRASS)
    solid(canvas, box(-43, -37, 43, -28, 4.5), BRASS, gloss=0.5, outline=2)
    inked(canvas, box(-44, -21, 44, 20, 16), "#2c1438 #5a2a50")
    for side in (-1, 1):
        eye(canvas, 19 * side, -2, 13, -0.2 * side, lid="#2c1438", droop=0.2, slant=-14 * side)
    visor = blob("-54,4! -28,14 0,17! 28,14 54,4! 46,38 0,60! -46,38")
    slots = lines("0,28 0,46; 14,26 14,41; 28,24 28,35", 2.8).paired()
    solid(canvas, visor, STEEL, [(slots, INK)], gloss=0.7, depth=0.8)
    trinket(canvas, oval(52, 6, 7).paired(), BRASS)


def _berry(canvas: Canvas, x: float, y: float, size: float, colours: str) -> None:
    for turn in range(0, 360, 60):
        across, down = polar(size, turn)
        solid(canvas, oval(x + across, y + down, size * 0.6), colours, gloss=0.6, outline=1.3)
    solid(canvas, oval(x, y, size * 0.65), colours, gloss=0.6, outline=1.3)


def auntie_bramble(canvas: Canvas) -> None:
    skin, hat = "#c8e878 #8cc050", "#9450d0 #5c2c9c"
    sky(canvas, "#f07c58 #ffd488")
    glow(canvas, 0, 0, 120, "#fff4c0")
    thorns = union(blade(0, 10, 90, turn, 0.11) for turn in (78, 98, 118, 138))
    solid(canvas, thorns.paired(), "#b04860 #80304c", outline=2)
    solid(canvas, fluff(0, 12, 54, 42, 14, 13), "#389c50 #1c6848")
    for x, y in points("-60,2 60,-2 57,30 -56,30"):
        _berry(canvas, x, y, 6, "#b060f0" if y < 20 else "#ff4c78")
    solid(canvas, oval(0, 112, 78, 52), hat)
    for turn in (112, 140):
        solid(canvas, blade(4, 60, 50, turn).paired(), LEAF, depth=0.6, outline=2)
    solid(canvas, blob("0,-36 38,-26 47,12 34,46 4,68 -32,46 -47,12 -38,-26"), skin)
    cone = blob("-40,-34! -24,-70 4,-92 40,-92 66,-68! 38,-74 28,-64 40,-36!")
    solid(canvas, cone, hat, [(band(-52, -30).turned(-5), "#ffc42e")])
    solid(canvas, blob("-86,-20! -50,-36 0,-42 50,-43 86,-34! 50,-23 0,-21 -50,-17"), hat, depth=0.7)
    solid(canvas, blade(-32, -52, 34, -64) | blade(-32, -52, 32, -16), LEAF, outline=1.8)
    _berry(canvas, -30, -50, 8, "#ff4c78")
    for side in (-1, 1):
        blush(canvas, 33 * side, 25, 9)
    eye(canvas, -20, 3, 13, 0.9, "#fff8c8", "#7aa848", 0.46, 10)
    eye(canvas, 21, 1, 13, 0.9, "#fff8c8", "#7aa848", 0.32, -8)
    smirk = blob("-24,36! 2,39 31,28! 20,46 2,52 -14,47")
    inked(canvas, smirk, "#7a1f48", 1.6)
    flat(canvas, smirk & box(7, 30, 16, 45, 2), "#ffd83c")
    solid(canvas, blob("2,8 9,20 2,30 -18,31! -8,20"), skin, outline=1.8)
    flask = oval(-62, 80, 16) | box(-68, 54, -56, 70)
    solid(canvas, flask, "#e8fbff", [(band(74, 99), "#ff5c8a")], gloss=0.8)
    trinket(canvas, box(-69, 47, -55, 56, 2), TIMBER)
    trinket(canvas, oval(58, 78, 13), BRASS, [(oval(58, 78, 8).outline(1), "#d08018")])
    solid(canvas, oval(64, 98, 14, 11) | lines("56,94 47,86; 72,94 71,82", 4), skin, outline=2)
    sparkles(canvas, "70,66", 9)


def the_snuffer(canvas: Canvas) -> None:
    tarnish = "#c8a860 #80603c"
    sky(canvas, "#140c2c #2c1848")
    glow(canvas, 0, 0, 130, "#8a48d8", 0.85)
    wisps = line("50,70 82,30 68,-8 80,-44 64,-72", 17, 2)
    flat(canvas, wisps.paired(), "#b8a0e0 #54407c", 0.55, 2)
    solid(canvas, line("8,-58 50,-72 112,-104", 5), tarnish, gloss=0.4)
    solid(canvas, fluff(0, 98, 76, 34, 14, 18), "#64508c #302450")
    trinket(canvas, oval(0, -82, 9), tarnish)
    cone = blob("0,-78 14,-68 38,-16 54,26 70,56! 0,68 -70,56! -54,26 -38,-16 -14,-68")
    stains = oval(-22, -40, 7, 13, 20) | oval(47, 30, 7, 11, -20) | oval(0, -98, 50, 46).outline(2)
    solid(canvas, cone, tarnish, [(stains, "#588478")], gloss=0.45)
    hollow = blob("0,-38! 24,-18 39,16 44,58! 0,66 -44,58! -39,16 -24,-18")
    inked(canvas, hollow, "#140a24 #24103c", 2.6)
    solid(canvas, line("-70,56 -36,65 0,68 36,65 70,56", 6), tarnish, gloss=0.5)
    glare = blob("5,12! 32,-4! 29,13 18,18").paired()
    flat(canvas, glare.grown(3), "#50ffc8", 0.5, 7)
    flat(canvas, glare, "#f0fff0 #78ffd0")
    flat(canvas, oval(19, 9, 2, 6).paired(), "#140a24")
    sneer = slab("-29,28 -18,37 -12,33 -6,41 0,35 6,41 12,33 18,37 29,28 20,47 13,44 7,53 0,47 -7,53 -13,44"
                 " -20,47", 0.3)
    flat(canvas, sneer.grown(2), "#50ffc8", 0.35, 5)
    flat(canvas, sneer, "#c8ffe8 #50e8b8")
    solid(canvas, fluff(76, 92, 22, 14, 8, 12).paired(), "#9884bc #54407c", outline=2)


def toll_toad(canvas: Canvas) -> None:
    skin, cloth = "#d0b04c #9c8438", "#3c68c8 #28408c"
    sky(canvas, "#70c8f0 #dcf6f4")
    clouds(canvas, "-74,-70")
    firs(canvas, "-92,-40 92,-50", "#80c8b0")
    hill(canvas, 44, "#58b8f0 #2c80d8", 1)
    stripes = box(-8, -20, 8, 20).repeated(32)
    barrier = box(0, -7, 160, 7).turned(-42).moved(0, 16)
    solid(canvas, barrier, SNOW, [(stripes.turned(-42), "#f04444")], depth=0.6)
    solid(canvas, oval(0, 108, 92, 58), cloth, [(oval(0, 70, 24, 50), "#fff4d6")])
    warts = dots("58,0 66,14 50,12 -60,2 -66,18 -50,-6", 3.5)
    head = blob("0,-34 50,-24 76,16 64,54 0,72 -64,54 -76,16 -50,-24") | oval(36, -22, 24).paired()
    solid(canvas, head, skin, [(oval(0, 62, 58, 32), "#fcecb0"), (warts, "#86682c")], gloss=0.25)
    solid(canvas, slab("-28,-48 -38,-76 0,-84 38,-76 28,-48", 3), cloth, [(band(-56, -40), "#f04444")])
    solid(canvas, oval(0, -44, 34, 8), "#3a3468", gloss=0.6)
    trinket(canvas, oval(0, -68, 8), BRASS)
    for side in (-1, 1):
        eye(canvas, 37 * side, -18, 16, -0.2 * side, "#ffe070", "#a88c3c", 0.46, -5 * side)
    flat(canvas, oval(8, 6, 2.4).paired(), INK)
    crease(canvas, "-60,38 -40,28 0,25 40,28 60,38", 2.6)
    crease(canvas, "-22,54 0,58 22,54", 1.2)
    solid(canvas, oval(58, 66, 18), BRASS, [(oval(58, 66, 12).outline(1.3), "#d08018")], 0.7, 0.5)
    solid(canvas, oval(62, 100, 18, 13) | lines("52,96 42,80; 62,94 60,83; 72,96 77,78", 5), skin, outline=2)
    sparkles(canvas, "73,52", 9)


PORTRAITS = [old_tallow, queen_midge, sir_kettle, auntie_bramble, the_snuffer, toll_toad]
