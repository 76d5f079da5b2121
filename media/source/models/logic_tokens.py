"""The editor's tokens for triggers that count, wait, combine and notice."""

from modelling.model import Model
from modelling.outlines import Outline, arc, circle, polar, rectangle, symmetric
from modelling.paint import WHITE, Colour, rgb
from modelling.shape import FLAT, Shape, join
from modelling.solids import sheet, terrace
from models.details import curved_arrow, line, ring, spot
from models.emblems import (AZURE, LIME, ORANGE, ROSE, TEAL, VIOLET, clock_face, enamelled, printed, strokes,
                            wave)
from models.palette import DANGER, GOLD, INK, LUSTROUS, STEEL_LIGHT
from models.tokens import token

PEACH = rgb(0xFFB27A)
PEACH_DARK = rgb(0xB5502A)

DIGITS: list[Outline] = [
    [(-0.28, 0.06), (-0.215, 0.11), (-0.215, -0.13)],
    [*arc(0.06, 170, -35, 4, centre=(-0.03, 0.055)), (-0.07, -0.105), (0.06, -0.105)],
    arc(0.055, 150, -90, 4, centre=(0.19, 0.06)), arc(0.06, 90, -150, 4, centre=(0.19, -0.05))]
AMPERSAND: list[Outline] = [
    [(0.14, -0.17), *arc(0.062, 215, -35, 5, centre=(-0.02, 0.11))],
    [(0.031, 0.075), *arc(0.085, 135, 305, 4, centre=(-0.035, -0.08)), (0.14, 0)]]
LETTER_R: list[Outline] = [
    [(0.03, -0.115), (0.03, 0.09), *arc(0.05, 90, -90, 3, centre=(0.09, 0.04)), (0.03, -0.01)],
    [(0.08, -0.01), (0.15, -0.115)]]


def counter() -> Model:
    board = enamelled(rectangle(0.7, 0.44, chamfer=0.07), AZURE)
    return token(board + printed(strokes(DIGITS, 0.058), WHITE))


def timer() -> Model:
    crown = enamelled(rectangle(0.2, 0.12), GOLD).moved(0, 0.33, -0.01)
    elapsed = printed(sheet([(0, 0), *arc(0.19, -25, 90, 4)]), ORANGE, coat=2)
    return token((clock_face(DANGER) + crown + elapsed).moved(y=-0.02))


def and_gate() -> Model:
    body = [(-0.25, -0.26), *arc(0.26, -90, 90, 6, centre=(0.04, 0)), (-0.25, 0.26)]
    return token(_logic_gate(body, LIME) + printed(strokes(AMPERSAND, 0.055), WHITE))


def or_gate() -> Model:
    upper = [(0.34, 0), (0.2, 0.17), (0, 0.26), (-0.31, 0.27), (-0.24, 0.1)]
    body = [*upper, *((x, -y) for x, y in upper[:0:-1])]
    letters = ring(0.092, 0.04, 10).scaled(y=1.3).moved(x=-0.11) + strokes(LETTER_R, 0.052)
    return token(_logic_gate(body, ORANGE) + printed(letters, WHITE))


def sequence() -> Model:
    """Three steps, numbered with pips."""
    steps = Shape()
    for index, colour in enumerate([AZURE, VIOLET, ROSE]):
        height = 0.22 + 0.17 * index
        pips = join(spot(0.1, 0.1).moved(y=0.11 + 0.17 * pip) for pip in range(index + 1))
        step = enamelled(rectangle(0.2, height), colour).moved(y=height / 2) + printed(pips, WHITE)
        steps += step.moved(0.225 * (index - 1), -0.26)
    return token(steps)


def link() -> Model:
    outline = rectangle(0.38, 0.29, chamfer=0.085)
    border = terrace(outline, [(-0.028, 0), (0.1, 0)], FLAT, top=False).painted(INK)
    wire = terrace(outline, [(0, 0), (0.035, 0.04), (0.07, 0)], FLAT, top=False)
    loop = border + wire.painted(GOLD, LUSTROUS)
    bar = enamelled(rectangle(0.32, 0.085, chamfer=0.025), STEEL_LIGHT).moved(z=0.05)
    return token((loop.moved(x=0.215).mirrored() + bar).resized(0.92).turned(z=35))


def event() -> Model:
    tooth = [(0.21, -17), (0.32, -11), (0.32, 11), (0.21, 17)]
    cog = [polar(radius, angle + 60 * index) for index in range(6) for radius, angle in tooth]
    hub = printed(spot(0.26, 0.26, 10), GOLD) + printed(spot(0.15, 0.15, 10), INK, coat=2)
    return token(enamelled(cog, STEEL_LIGHT) + hub)


def detector() -> Model:
    lid = arc(0.42, 32, 148, 6, centre=(0, -0.2226))[:-1]
    eye = enamelled([*lid, *((-x, -y) for x, y in lid)], WHITE)
    iris = printed(sheet(circle(0.155, 12)), TEAL) + printed(spot(0.16, 0.16, 10), INK, coat=2)
    glint = printed(spot(0.07, 0.07, 6).moved(-0.05, 0.055), WHITE, coat=3)
    lash = sheet(symmetric([(0.035, 0.4), (0, 0.55)])).painted(INK)
    lashes = join(lash.turned(z=angle) for angle in (-32, 0, 32)).moved(y=-0.2)
    return token(eye + iris + glint + lashes)


def listener() -> Model:
    ear = [*arc(0.2, -35, 185, 7, centre=(0.08, 0.11)), *arc(0.1, 170, 340, 4, centre=(0.03, -0.2))]
    fold = [*arc(0.105, -20, 190, 5, centre=(0.08, 0.11)), (0.06, 0.02), (0.02, -0.1)]
    waves = (wave(0.22, 28, 3) + wave(0.36, 28, 3)).turned(z=180)
    return token((enamelled(ear, PEACH) + printed(line(fold, 0.05), PEACH_DARK) + waves).moved(x=0.04))


def history() -> Model:
    return token(enamelled(curved_arrow(0.22, 0.125, -110, 125, 9), VIOLET))


def _logic_gate(body: Outline, colour: Colour) -> Shape:
    leads = strokes([[(-0.38, 0.13), (0, 0.13)], [(-0.38, -0.13), (0, -0.13)], [(0, 0), (0.42, 0)]], 0.07)
    return enamelled(body, colour) + leads.moved(z=-0.005).painted(INK)


TOKENS = {"counter": counter, "timer": timer, "and": and_gate, "or": or_gate, "sequence": sequence,
          "link": link, "event": event, "detector": detector, "listener": listener, "history": history}
