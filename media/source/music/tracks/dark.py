"""Dark: a slow procession in E Phrygian, with five beats to the bar, as 3 + 2.

An English horn winds down into the cave, over a heartbeat on the timpani. In the middle a French horn
climbs through C major and A flat, as if a hall of fire opened. The tune returns with a cello beneath it,
and ends on a major chord that cools to minor again.
"""

from music.instruments import (
    BOWED_BASS, CELESTA, CELLO, CHOIR, ENGLISH_HORN, FRENCH_HORN, HARP, STRINGS, TIMPANI,
)
from music.score import Accompaniment, Drums, Line, Score, Section

TUNE_CHORDS = "Em | F | Em | Dm/F | Am | F | Dm6 |"
TUNE = """
    B4:3 C5 B4:2 G4:2 E4:2 | A4:3 G4 F4:5 r | B4:3 C5 B4:2 E5:2 B4:2 | D5:3 C5 A4:5 r |
    C5:3 D5 E5:2 A4:2 C5:2 | A4:3 B4 C5:2 F4:2 A4:2 | B4:3 A4 F4:2 D4:2 F4:2 | E4:8 r:2
"""
TUNE_BASS = Line(BOWED_BASS, "E2:10 | F2:10 | E2:10 | F2:10 | A1:10 | F2:10 | D2:10 | E2:10", velocity=66)

HEARTBEAT = Line(TIMPANI, "E2 E2:9? | F2 F2:9?", velocity=64)
STEPS = Accompaniment(HARP, "1:2 3 2 3:2 1:2 2:2", lowest="B2")
EMBERS = Accompaniment(HARP, "1 2 3 4 3 2 1 3 4 3", lowest="C3")

INTRODUCTION = Section("Em | F", [
    STEPS,
    Accompaniment(CHOIR, "x:10", velocity=54),
    Line(CELESTA, "r:4 B5:2 r:2 E6:2 | r:4 C6:2 A5:4", velocity=58),
    Line(BOWED_BASS, "E2:10 | F2:10", velocity=66),
    HEARTBEAT,
])

DESCENT = Section(TUNE_CHORDS + "Em", [
    Line(ENGLISH_HORN, TUNE),
    STEPS,
    Line(CELESTA, "r:10 | r:6 C6 A5:3 | r:10 | r:6 F6 D6:3 | r:10 | r:10 | r:10 | r:4 B5 G5 E5:4",
         velocity=56),
    TUNE_BASS,
    Line(TIMPANI, "E2 E2:9? | r:10 | E2 E2:9? | r:10 | A2 A2:9? | r:10 | A2 A2:9? | E2:6 E2:2? E2:2",
         velocity=64),
])

FIRE = Section("C | Abmaj7 | C/E | Fm | Am/E | F#m7b5 | B7sus4 | B7", [
    Line(FRENCH_HORN, """
        G3:2 C4:2 E4:2 G4:4 | G4:4 Eb4:2 C4:3 r | G3:2 C4:2 E4:2 G4:2 C5:2 | C5:4 Bb4:2 Ab4:3 r |
        E4:2 A4:2 B4:2 C5:4 | C5:4 A4:2 E4:4 | F#4:6 E4:4 | D#4:8 r:2
    """),
    Accompaniment(STRINGS, "x:10", velocity=50, lowest="E3"),
    EMBERS,
    Line(BOWED_BASS, "C2:10 | Ab1:10 | E2:6 C2:4 | F2:10 | E2:6 C2:4 | F#2:6 C2:4 | B1:10 | -:10",
         velocity=70),
    Drums("low_tom:3 low_tom? high_tom:2? low_tom:2 low_conga? low_conga?", velocity=52),
])

RETURN = Section(TUNE_CHORDS + "E", [
    Line(ENGLISH_HORN, TUNE),
    Line(CELLO, """
        G3:6 E4:4 | C4:6 A3:4 | G3:4 A3:2 B3:2 G3:2 | A3:6 D4:4 |
        E4:4 C4:6 | -:6 A3:2 C4:2 | F3:6 A3:4 | G#3:8 r:2
    """, velocity=56),
    Accompaniment(CHOIR, "x:10", velocity=50),
    STEPS,
    TUNE_BASS,
    Drums("low_tom:3 low_tom:3? high_tom:2? low_conga:2?", velocity=48),
])

COOLING = Section("Am/E | Dm6/F", [
    Line(CELESTA, "E5:3 F5 E5:2 C5:2 A4:2 | B4:3 A4 F5:6", velocity=76),
    Accompaniment(CHOIR, "x:10", velocity=54),
    STEPS,
    Line(BOWED_BASS, "E2:10 | F2:10", velocity=64),
    HEARTBEAT,
])

SCORE = Score("dark", tempo=88, bar_length=10, sections=[INTRODUCTION, DESCENT, FIRE, RETURN, COOLING])
