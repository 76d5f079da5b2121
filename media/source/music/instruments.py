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
OBOE = Instrument(68, gain=-11, pan=0.15, reverb=0.55)
ENGLISH_HORN = Instrument(69, gain=-5, pan=0.1, reverb=0.8)
OCARINA = Instrument(79, gain=-10, pan=-0.1, reverb=0.5)
PAN_FLUTE = Instrument(75, gain=-7, pan=0.1, reverb=0.6)
WHISTLE = Instrument(78, gain=-11, pan=0.1, reverb=0.9)
FRENCH_HORN = Instrument(60, gain=-9, pan=-0.2, reverb=0.8)
CHOIR = Instrument(53, gain=-10, pan=0.2, reverb=0.9)

MARIMBA = Instrument(12, gain=-6, pan=0.25)
CELESTA = Instrument(8, gain=-5, pan=-0.3, reverb=0.6)
VIBRAPHONE = Instrument(11, gain=-7, pan=-0.3)  # the font's notes above F5 are 8 dB weaker
XYLOPHONE = Instrument(13, gain=0, pan=0.25, reverb=0.5)
GLOCKENSPIEL = Instrument(9, gain=-2, pan=0.4, reverb=0.7)
KALIMBA = Instrument(108, gain=-4, pan=0.45)
MUSIC_BOX = Instrument(10, gain=-6, pan=0.3, reverb=0.7)

# The piano's hands have a channel each, so that one cannot release a key that the other holds.
PIANO_RIGHT = Instrument(0, gain=0, pan=0.1, reverb=0.6)
PIANO_LEFT = Instrument(0, gain=-4, pan=-0.1, reverb=0.6)
ELECTRIC_PIANO = Instrument(4, gain=-9, pan=0.1)
HARPSICHORD = Instrument(6, gain=-9, pan=0.35)
ACCORDION = Instrument(21, gain=-10, pan=-0.35, reverb=0.5)

GUITAR = Instrument(24, gain=-7, pan=-0.45, reverb=0.3)
STEEL_GUITAR = Instrument(25, gain=-8, pan=-0.4)
JAZZ_GUITAR = Instrument(26, gain=-8, pan=-0.45, reverb=0.2)
HARP = Instrument(46, gain=-7, pan=0.45, reverb=0.55)
PIZZICATO = Instrument(45, gain=-9, pan=0.4)
STRINGS = Instrument(48, gain=-10, pan=-0.2, reverb=0.7)
VIOLINS = Instrument(48, gain=-5, pan=0.15, reverb=0.6)
CELLO = Instrument(42, gain=-7, pan=-0.25, reverb=0.6)

UPRIGHT_BASS = Instrument(32, gain=-6, reverb=0.1)
ELECTRIC_BASS = Instrument(33, gain=-10, reverb=0.05)
FRETLESS_BASS = Instrument(35, gain=-10, reverb=0.15)
BOWED_BASS = Instrument(43, gain=-10, reverb=0.5)
TUBA = Instrument(58, gain=-10, reverb=0.2)

TIMPANI = Instrument(47, gain=-3, pan=-0.15, reverb=0.7)
DRUM_KIT = Instrument(0, gain=-4, reverb=0.25)

DRUM_KEYS = {
    "kick": 36, "rim": 37, "low_tom": 41, "hat": 42, "high_tom": 45, "ride": 51, "tambourine": 54,
    "low_conga": 64, "cabasa": 69, "claves": 75, "high_block": 76, "low_block": 77, "triangle": 81,
    "shaker": 82, "castanets": 85,
}
