"""Spells that sharpen, guard or spoil arms."""

from painting.canvas import Canvas
from painting.shapes import Shape, band, box
from textures.cards.brush import BRASS, INK, LEAF, STEEL, flat, inked, solid, trinket
from textures.cards.forms import blade, blob, burst, dots, fluff, line, lines, oval, slab
from textures.cards.scenery import firs, glow, hill, rays, shadow, sky, sparkles, tabletop


def whetstone(canvas: Canvas) -> None:
    def tilted(shape: Shape) -> Shape:
        return shape.turned(14).moved(0, -12)

    sky(canvas, "#b02840 #f07848")
    rays(canvas, 36, 10, "#ffd070", 0.2)
    tabletop(canvas, 62, "#7c4038 #582c38")
    shadow(canvas, 10, 82, 104)
    solid(canvas, box(-76, 38, 100, 80, 7), "#4c7c94 #385878", depth=0.4)
    solid(canvas, slab("-56,14 82,14 98,42 -74,42", 3), "#a0d0d8 #78acc0", depth=0.3, outline=2)
    glow(canvas, 44, 6, 80, "#fff0a0", 0.6)
    inked(canvas, burst(52, -14, 9, 62, 26, 8), "#fff6a0 #ffc42e")
    steel = tilted(slab("-62,-17 92,-17 128,0 92,17 -62,17"))
    solid(canvas, steel, "#ffffff #e8f4ff", [(tilted(band(0, 30)), "#a9bcd8")], depth=0.3)
    solid(canvas, tilted(box(-116, -9, -66, 9, 4)), "#4664d8 #2c3c9c")
    solid(canvas, tilted(box(-74, -38, -58, 38, 8) | oval(-120, 0, 13)), BRASS, gloss=0.7)
    sparkles(canvas, "116,-52 -8,-62", 13)


def bark_coat(canvas: Canvas) -> None:
    bark = "#c8844c #8c5034"
    sky(canvas, "#68c868 #d8f498")
    firs(canvas, "-130,-60 128,-70", "#58b468")
    glow(canvas, 0, 0, 130, "#fcffd0")
    hill(canvas, 34, "#58b468 #389858", 4)
    furrows = lines("62,-36 80,-8 92,20; 54,-12 66,8 74,30", 2).paired()
    sleeves = slab("40,-58 76,-42 112,22 76,44 46,-4", 4).paired()
    solid(canvas, sleeves, bark, [(furrows, "#643430")], depth=0.7)
    solid(canvas, oval(0, -60, 32, 16) | box(-20, -60, 20, 72), "#58302c")
    front = blob("2,-30! 26,-66! 54,-54 56,10 70,78! 52,70! 42,84! 26,74! 14,85! 2,78!")
    furrows = lines("22,-30 18,0 24,30 20,66; 44,-40 40,-16 43,0; 44,44 50,66", 2.2)
    knot = oval(40, 22, 7, 12).outline(2)
    for panel, grain in [(front, furrows | knot), (front.mirrored(), (furrows | knot).mirrored())]:
        solid(canvas, panel, bark, [(grain, "#643430")], depth=0.7)
    for length, turn in [(58, 82), (52, 128)]:
        solid(canvas, blade(20, -62, length, turn + 12, 0.24).paired(), LEAF, depth=0.7, outline=2.2)
    for y in (-14, 18, 50):
        trinket(canvas, line(f"-11,{y} 11,{y}", 5.5), BRASS)
    sparkles(canvas, "-108,-34 110,-38 -100,66", 12)


def rust(canvas: Canvas) -> None:
    corroded = "#d86428"
    sky(canvas, "#1c5860 #4c9890")
    glow(canvas, 0, -5, 135, "#a8e0c0", 0.7)
    tabletop(canvas, 78, "#28484c #1c3040")
    bite = slab("80,-26 46,-14 52,2 30,12 42,28 28,44 36,70 110,70", 0)
    shield = blob("0,-80! 34,-66 68,-66! 66,4 42,52 0,80! -42,52 -66,4 -68,-66! -34,-66")
    spread = fluff(48, 16, 44, 62, 13, 12) | fluff(-48, -50, 14, 10, 7, 7) | dots("-24,34 -40,8 -8,-50", 6)
    pits = dots("22,-26 44,-44 12,34 18,-4 6,56 -50,-50", 5)
    marks = [(spread, corroded), (bite.grown(13) | pits, "#983c20"),
             (shield.grown(-11).outline(1.5), "#6c4860")]
    solid(canvas, (shield - bite).moved(-18, 0), STEEL, [(mark.moved(-18, 0), tint) for mark, tint in marks],
          gloss=0.3, depth=0.5, outline=3)
    flat(canvas, lines("12,12 -6,4; -6,4 -16,-14; -16,-14 -34,-18; -6,4 -20,18", 2.4), INK)
    flake = slab("-1,-0.5 0.2,-1 1,-0.1 0.4,0.9 -0.7,0.6", 0.05)
    for x, y, size in [(62, 14, 17), (96, 44, 13), (52, 54, 11), (96, -6, 7), (82, 78, 9), (116, 80, 6)]:
        fallen = flake.scaled(size).turned(x * 3).moved(x, y)
        solid(canvas, fallen, f"#f08838 {corroded}", depth=0.5, outline=2)


CARDS = [whetstone, bark_coat, rust]
