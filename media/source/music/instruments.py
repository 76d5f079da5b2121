"""The band: General MIDI instruments, balanced against each other and placed on the stage."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    program: int  # counted from 0
    gain: float  # in decibels, 0 at most
    pan: float = 0  # from -1 (left) to 1 (right)
    reverb: float = 0.4  # from 0 to 1


CLARINET = Instrument(71, gain=-10, pan=-0.1)
FLUTE = Instrument(73, gain=-7, pan=0.15, reverb=0.5)
BASSOON = Instrument(70, gain=-8, pan=-0.3)
MARIMBA = Instrument(12, gain=-6, pan=0.25)
CELESTA = Instrument(8, gain=-5, pan=-0.3, reverb=0.6)
GUITAR = Instrument(24, gain=-7, pan=-0.45, reverb=0.3)
HARP = Instrument(46, gain=-7, pan=0.45, reverb=0.55)
PIZZICATO = Instrument(45, gain=-9, pan=0.4)
STRINGS = Instrument(48, gain=-10, pan=-0.2, reverb=0.7)
UPRIGHT_BASS = Instrument(32, gain=-6, reverb=0.1)
DRUM_KIT = Instrument(0, gain=-4, reverb=0.25)

DRUM_KEYS = {"kick": 36, "rim": 37, "high_block": 76, "low_block": 77, "triangle": 81, "shaker": 82}
