"""Breezy: a skater's 6/8 in G major.

The tune pushes off up a chord and glides, over a bass that slides down by semitones. Violins answer in
E minor, with three long strides to the bar against the band's two. At the end the band coasts on one bass
note, until the tune pushes off again.
"""

from music.instruments import FRETLESS_BASS, GLOCKENSPIEL, PAN_FLUTE, STEEL_GUITAR, STRINGS, VIOLINS
from music.score import Accompaniment, Drums, Line, Score, Section

GLIDE_CHORDS = "G | Bm/F# | F | C/E |"
GLIDE = "B4 D5 G5 B5:3 | -:2 A5 F#5:2 D5 | A4 C5 F5 A5:3 | -:2 G5 E5:2 C5 |"
GLIDE_BASS = "G2:5 G2' | F#2:5 F#2' | F2:5 F2' | E2:5 E2' |"

TUNE_CHORDS = GLIDE_CHORDS + "Cm6/Eb | G/D | A7/C# | D |" + GLIDE_CHORDS + "Am7 | D7 | G | G"
TUNE = (
    GLIDE + "G5:2 Eb5 A5:2 G5 | B5:2 G5 D5:3 | E5:2 F#5 G5:2 E5 | A5:4 r:2 |"
    + GLIDE + "E5 G5 A5 C6:3 | -:2 B5 A5:2 F#5 | G5:6 | -:2 r:4"
)
TUNE_BASS = (
    GLIDE_BASS + "Eb2:5 Eb2' | D2:5 D2' | C#2:5 C#2' | D2:3 F#2:2 A2 |"
    + GLIDE_BASS + "C2:3 A2:3 | D2:3 A2:2 D2' | G2:5 D2' | G2:3 G2:2 F#2"
)
TUNE_COUNTER = """
    D4:6 | -:6 | C4:6 | -:3 G4:3 | Eb4:3 C4:3 | B3:6 | A3:3 E4:3 | F#4:3 E4:2 D4 |
    B3:3 D4:3 | -:6 | C4:6 | -:3 G4:3 | -:3 E4:3 | F#4:3 C4:3 | B3:6 | -:3 r:3
"""

PICKING = Accompaniment(STEEL_GUITAR, "1 2 3 4 3 2", velocity=62)
STRUMMING = Accompaniment(STEEL_GUITAR, "x:2 x? x x? x? | x:2 x? x:2 x?", velocity=56)
WIND = Drums("cabasa cabasa? cabasa? cabasa cabasa? cabasa?", velocity=48)
GALLOP = Drums("kick:3 tambourine:2? kick?", velocity=52)

INTRODUCTION = Section("G | F/G | C/G | D7sus4", [
    STRUMMING,
    Line(GLOCKENSPIEL, "r:3 D6:3 | C6:6 | r:3 E6:3 | D6:6", velocity=60),
    Line(FRETLESS_BASS, "G2:5 G2' | G2:5 G2' | G2:5 G2' | D2:3 A2:2 D2"),
    WIND,
])

FIRST_TUNE = Section(TUNE_CHORDS, [
    Line(PAN_FLUTE, TUNE),
    STRUMMING,
    Line(FRETLESS_BASS, TUNE_BASS),
    WIND,
])

STRIDES = Section("""
    Em | Cmaj7 | Am7 | Bm7 | Em | Cmaj7 | Fmaj7 | Fmaj7 |
    Dm7 | G7 | Cmaj7 | Em7/B | Am7 | A7 | D7sus4 | D7
""", [
    Line(VIOLINS, """
        G5:2 F#5:2 E5:2 | B4:6 | C5:2 E5:2 G5:2 | F#5:5 r |
        G5:2 F#5:2 E5:2 | B5:6 | A5:2 G5:2 E5:2 | C5:5 r |
        F5:2 E5:2 D5:2 | B4:2 D5:2 G5:2 | E5:6 | -:4 r:2 |
        C5:2 E5:2 A5:2 | G5:2 E5:2 C#5:2 | D5:6 | -:3 r:3
    """),
    Line(GLOCKENSPIEL, """
        r:6 | r:3 E6 G6 E6 | r:6 | r:3 B5 D6 B5 | r:6 | r:6 | r:6 | A5 C6 E6 F6:3 |
        r:6 | r:6 | r:6 | G5 B5 D6 E6:3 | r:6 | r:6 | r:6 | A5 C6 D6 F#6:3
    """, velocity=58),
    PICKING,
    Line(FRETLESS_BASS, """
        E2:6 | C2:6 | A2:6 | D2:3 B2:3 | E2:6 | C2:6 | F2:6 | -:3 F2:2 E2 |
        D2:6 | G2:6 | C3:6 | B2:6 | A2:6 | A2:3 E2:3 | D2:6 | D2:3 E2:2 F#2
    """, velocity=76),
    Drums("ride:3 ride:2? ride?", velocity=44),
])

SECOND_TUNE = Section(TUNE_CHORDS, [
    Line(PAN_FLUTE, TUNE),
    Line(GLOCKENSPIEL, TUNE, velocity=50),
    Line(STRINGS, TUNE_COUNTER, velocity=68),
    STRUMMING,
    Line(FRETLESS_BASS, TUNE_BASS),
    WIND,
    GALLOP,
])

COASTING = Section("G | F/G | C/G | G | G | F/G | Cm6/G | G", [
    Line(GLOCKENSPIEL, """
        G5 B5 D6 G6:3 | F6:3 C6:3 | E6:6 | D6:6 | G5 B5 D6 G6:3 | F6:3 C6:3 | Eb6:6 | D6:6
    """, velocity=80),
    PICKING,
    Accompaniment(STRINGS, "x:6", velocity=48),
    Line(FRETLESS_BASS, "G2:6 | -:5 G2?", velocity=80),
])

SCORE = Score("breezy", tempo=141, bar_length=6, beat_length=3, sections=[
    INTRODUCTION, FIRST_TUNE, STRIDES, SECOND_TUNE, COASTING,
])
