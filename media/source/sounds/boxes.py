"""Boxes sliding, rolling, sinking, burning and breaking."""

from sounds.bodies import GLASS, PLANK, STEEL, STONE, struck
from sounds.catalogue import Level, effect
from sounds.textures import (
    bubble, bubbles, clatter, crackle, fluttered, noise, puff, scrape, thud, whoosh,
)
from synthesis.family import Random
from synthesis.signals import Signal, faded, layer, mix, swelled

# The time that a box takes to cross one cell.
PUSH_SECONDS = 0.22
ROLL_SECONDS = 0.225


@effect(Level.SOFT)
def push_wood(random: Random) -> Signal:
    slide = scrape(random, PLANK, 310, 0.04, judder=48, seconds=PUSH_SECONDS)
    return mix(layer(slide), layer(struck(PLANK, 260, 0.08, softness=2), -7))


@effect(Level.SOFT)
def push_steel(random: Random) -> Signal:
    slide = scrape(random, STEEL, 392, 0.16, judder=90, seconds=PUSH_SECONDS - 0.02)
    weight = swelled(noise(random, PUSH_SECONDS, 90, 260), 0.25)
    return mix(layer(slide), layer(weight, -4), layer(struck(STEEL, 196, 0.2), -9))


@effect(Level.SOFT)
def push_crate(random: Random) -> Signal:
    slide = scrape(random, PLANK, 205, 0.05, judder=30, seconds=PUSH_SECONDS)
    contents = clatter(random, PLANK, 520, 0.04, count=4, seconds=0.17)
    return mix(layer(slide), layer(contents, -9, at=0.03), layer(thud(130, 0.12), -10))


@effect(Level.FAINT)
def roll(random: Random) -> Signal:
    rumble = faded(fluttered(random, noise(random, ROLL_SECONDS, 80, 300), 25), 0.03, 0.06)
    grinding = scrape(random, STONE, 210, 0.04, judder=22, seconds=ROLL_SECONDS - 0.02)
    grit = clatter(random, STONE, 800, 0.02, count=5, seconds=0.19)
    return mix(layer(rumble), layer(grinding, -2), layer(grit, -13, at=0.02))


@effect(Level.CLEAR)
def stick(random: Random) -> Signal:
    """A squelch that stiffens into a knock."""
    setting = mix(layer(struck(STONE, 392, 0.14)), layer(thud(130, 0.18), -2))
    return mix(
        layer(bubble(420, 0.16, rise=0.4), -3),
        layer(fluttered(random, whoosh(random, 0.2, [1600, 500, 1300], crest=0.2), 70), -5),
        layer(bubbles(random, 8, 0.15, 300, 1000), -3, at=0.02),
        layer(setting, at=0.21),
    )


@effect(Level.CLEAR)
def splash(random: Random) -> Signal:
    spray = fluttered(random, puff(random, 0.8, 900, 5000), 60)
    return mix(
        layer(puff(random, 0.14, 300, 2200), -3),
        layer(bubble(190, 0.26, rise=3), -2, at=0.025),
        layer(spray, -5, at=0.04),
        layer(bubbles(random, 36, 0.55, 500, 2400), -4, at=0.07),
    )


@effect(Level.CLEAR)
def fill(random: Random) -> Signal:
    return mix(
        layer(whoosh(random, 0.35, [900, 350], crest=0.25), -11),
        layer(struck(PLANK, 262, 0.16), -4),
        layer(struck(PLANK, 196, 0.3), at=0.11),
        layer(thud(110, 0.25), -7, at=0.11),
        layer(bubbles(random, 6, 0.25, 300, 800), -10, at=0.16),
    )


@effect(Level.CLEAR)
def burn(random: Random) -> Signal:
    flare = fluttered(random, whoosh(random, 0.8, [200, 1000, 700, 450, 300], crest=0.18), 30)
    roar = swelled(noise(random, 0.6, 90, 320), 0.12)
    return mix(layer(flare), layer(roar, -4), layer(crackle(random, 20, 0.75), -4, at=0.1))


@effect(Level.CLEAR)
def sizzle(random: Random) -> Signal:
    steam = fluttered(random, swelled(noise(random, 0.85, 2400, 5600), 0.08), 90)
    return mix(
        layer(steam),
        layer(crackle(random, 45, 0.7), -5),
        layer(bubbles(random, 7, 0.6, 160, 380), -6, at=0.03),
        layer(struck(STEEL, 196, 0.35, softness=2), -8),
    )


@effect(Level.CLEAR)
def break_wood(random: Random) -> Signal:
    return mix(
        layer(thud(130, 0.25), -3),
        layer(puff(random, 0.2, 500, 3200), -4),
        layer(crackle(random, 14, 0.12), -5),
        layer(clatter(random, PLANK, 380, 0.13, count=11, seconds=0.33), at=0.015),
    )


@effect(Level.CLEAR)
def break_steel(random: Random) -> Signal:
    crumple = scrape(random, STEEL, 262, 0.2, judder=36, seconds=0.2)
    return mix(
        layer(thud(110, 0.25), -3),
        layer(struck(STEEL, 175, 0.7, softness=0.5)),
        layer(crumple, -3),
        layer(clatter(random, STEEL, 700, 0.22, count=7, seconds=0.33), -6, at=0.08),
    )


@effect(Level.CLEAR)
def break_stone(random: Random) -> Signal:
    return mix(
        layer(thud(95, 0.3), -2),
        layer(struck(STONE, 330, 0.09, softness=0.5), -1),
        layer(fluttered(random, puff(random, 0.55, 250, 2000), 70), -4),
        layer(clatter(random, STONE, 620, 0.045, count=20, seconds=0.45), -1, at=0.03),
    )


@effect(Level.CLEAR)
def break_glass(random: Random) -> Signal:
    return mix(
        layer(struck(GLASS, 1047, 0.15), -3),
        layer(thud(200, 0.08), -9),
        layer(puff(random, 0.18, 1800, 6000), -3),
        layer(clatter(random, GLASS, 2100, 0.18, count=18, seconds=0.45), at=0.015),
    )


@effect(Level.FAINT)
def knock(random: Random) -> Signal:
    return mix(
        layer(struck(PLANK, 440, 0.1)),
        layer(puff(random, 0.025, 800, 3000), -12),
        layer(struck(PLANK, 470, 0.06), -12, at=0.05),
    )
