"""The turntable's sound."""

from sounds.bodies import STEEL, WOOD_BLOCK, run, struck
from sounds.catalogue import Level
from sounds.finish import finished
from sounds.textures import puff, whoosh
from synthesis.family import random_for
from synthesis.pitch import hertz
from synthesis.signals import Signal, layer, mix

CLICKS = "G4 A4 C5 D5 E5 G5 G5 E5"
GAP = 0.021


def ratchet() -> Signal:
    """A pawl runs over its teeth while the gears whirr, and drops into the last one."""
    random = random_for("ratchet")
    count = len(CLICKS.split())
    pawl = mix(*(layer(puff(random, 0.012, 2000, 5500), at=index * GAP) for index in range(count)))
    whirr = mix(
        layer(run(WOOD_BLOCK, CLICKS, GAP, 0.035)),
        layer(pawl, -6),
        layer(whoosh(random, 0.2, [600, 1500, 1100]), -9),
        layer(struck(STEEL, hertz("C5"), 0.07), at=count * GAP),
    )
    return finished(whirr, Level.SOFT.value)
