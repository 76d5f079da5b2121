"""Lifts, vanishing platforms and travelpoints."""

from sounds.bodies import BELL, GLASS, MARIMBA, STEEL, run, struck
from sounds.catalogue import Level, effect
from sounds.machines import latch
from sounds.textures import bubble, puff, reverberant, thud, whoosh
from sounds.winds import horn, whistle
from synthesis.family import Random
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix


@effect(Level.SOFT)
def lift_enable(random: Random) -> Signal:
    """The motor runs up to the pitch of the loop `lift`."""
    motor = horn("C2 G2 C3 C3", 0.45, brightness=0.75)
    return mix(layer(latch(random, "C4", "G4")), layer(motor, -3, at=0.05))


@effect(Level.SOFT)
def lift_stop(random: Random) -> Signal:
    return mix(
        layer(thud(120, 0.18)),
        layer(struck(STEEL, hertz("C3"), 0.2, softness=2), -4),
        layer(puff(random, 0.3, 1800, 5000), -15, at=0.03),
        layer(struck(BELL, hertz("G5"), 0.6), -6, at=0.1),
    )


def _shimmer(random: Random, notes: str, air: list[float]) -> Signal:
    return mix(layer(run(GLASS, notes, 0.04, 0.2)), layer(whoosh(random, 0.2, air), -5))


@effect(Level.SOFT)
def platform_show(random: Random) -> Signal:
    return mix(layer(_shimmer(random, "C5 G5 C6", [600, 2400]), -2), layer(thud(190, 0.1), -3, at=0.12))


@effect(Level.SOFT)
def platform_hide(random: Random) -> Signal:
    return mix(layer(_shimmer(random, "C6 G5 D5", [2400, 600])), layer(bubble(620, 0.14, 0.5), -4, at=0.11))


@effect(Level.CLEAR)
def travel(random: Random) -> Signal:
    """A swoop up and over, and a soft landing."""
    sound = mix(
        layer(whistle(random, "G4 E5 C6 G5", 0.36), -5),
        layer(whoosh(random, 0.42, [400, 2600, 1200]), -3),
        layer(run(MARIMBA, "C5 E5 G5 C6", 0.03, 0.35), at=0.3),
    )
    return reverberant(random, sound, 0.45)
