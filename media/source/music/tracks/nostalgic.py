"""Nostalgic: a slow waltz for piano in F major.

The tune reaches up a sixth and sinks back, three times over. A cello and then an oboe tell a story in
D minor, round the circle of fifths, and the tune returns with strings. Last of all, a music box remembers
the opening of `happy`.
"""

from music.instruments import CELLO, MUSIC_BOX, OBOE, PIANO_LEFT, PIANO_RIGHT, STRINGS
from music.score import Accompaniment, Line, Score, Section

REACH_CHORDS = "F | Am7 | Bb |"
REACH = "C5:2 A5:3 G5 | E5:4 C5:2 | D5:2 Bb5:3 A5 |"
REACH_BASS = "F2:6 | A2:6 | Bb2:6 |"

TUNE_CHORDS = REACH_CHORDS + "F/A | Gm7 | A7 | Dm | C |" + REACH_CHORDS + "D7 | Gm | Bbm6 | C7 | F"
TUNE = (
    REACH + "F5:4 C5:2 | Bb4:2 G5:3 F5 | E5:2 C#5:2 E5:2 | F5:3 E5 D5:2 | G5:5 r |"
    + REACH + "F#5:2 A5:2 C6:2 | Bb5:3 A5 G5:2 | F5:2 Db5:2 G5:2 | C5:2 G5:3 E5 | F5:6"
)
TUNE_BASS = Line(PIANO_LEFT, (
    REACH_BASS + "A2:6 | G2:6 | C#3:6 | D3:6 | C3:4 E2:2 |"
    + REACH_BASS + "D2:6 | G2:6 | Bb2:6 | E2:4 C2:2 | F2:6"
), velocity=68)
TUNE_COUNTER = """
    A3:4 C4:2 | -:2 E4:2 G4:2 | F4:4 D4:2 | C4:2 A3:2 F4:2 | D4:6 | G4:4 C#4:2 | A3:4 F4:2 | E4:2 D4:2 C4:2 |
    A3:4 C4:2 | -:2 E4:2 G4:2 | F4:4 D4:2 | C4:4 D4:2 | -:6 | Db4:4 Bb3:2 | G3:2 Bb3:4 | A3:5 r
"""

STORY_CHORDS = "Dm | Gm7 | C7 | Fmaj7 | Bbmaj7 |"
STORY = "r D4 E4 F4 A4 F4 | D4:4 Bb3:2 | r C4 D4 E4 G4 E4 | C4:4 A3:2 | r Bb3 C4 D4 F4 A4 |"
STORY_BASS = "D2:6 | G2:6 | C2:6 | F2:6 | Bb2:6 |"

WALTZ = Accompaniment(PIANO_LEFT, "r:2 x:2 x:2? | r:2 x:4", velocity=54)
RIPPLES = Accompaniment(PIANO_LEFT, "r 1 2 3 4 3", velocity=60, lowest="F3")

INTRODUCTION = Section("Fmaj7 | C7sus4", [
    Line(PIANO_RIGHT, "r:2 A4:2 C5:2 | Bb4:4 G4:2", velocity=66),
    WALTZ,
    Line(PIANO_LEFT, "F2:6 | C2:6", velocity=68),
])

FIRST_TUNE = Section(TUNE_CHORDS, [
    Line(PIANO_RIGHT, TUNE),
    WALTZ,
    TUNE_BASS,
])

CELLO_STORY = Section(STORY_CHORDS + "Em7b5 | A7sus4 | A7", [
    Line(CELLO, STORY + "G4:3 F4 E4:2 | D4:4 E4:2 | C#4:5 r"),
    Line(MUSIC_BOX, "r:6 | r:2 F5:2 D5:2 | r:6 | r:2 E5:2 C5:2 | r:6 | r:6 | r:6 | r:2 E5:2 A5:2",
         velocity=58),
    Accompaniment(PIANO_LEFT, "r:2 x:4", velocity=52, lowest="D3"),
    Line(PIANO_LEFT, STORY_BASS + "Bb2:4 G2:2 | A2:6 | A1:6", velocity=66),
])

OBOE_STORY = Section(STORY_CHORDS + "G7/B | C7sus4 | C7", [
    Line(OBOE, STORY + "G4:3 F4 D4:2 | F4:4 G4:2 | E4:5 r", octaves=1),
    Accompaniment(STRINGS, "x:6", velocity=48),
    RIPPLES,
    Line(PIANO_LEFT, STORY_BASS + "B2:6 | C3:6 | C2:6", velocity=68),
])

SECOND_TUNE = Section(TUNE_CHORDS, [
    Line(PIANO_RIGHT, TUNE, velocity=82),
    Line(STRINGS, TUNE, velocity=58),
    Line(CELLO, TUNE_COUNTER, velocity=56),
    RIPPLES,
    TUNE_BASS,
])

KEEPSAKE = Section("F | Bbmaj7", [
    Line(MUSIC_BOX, "A5:2 C6 A5 D6:2 | C6:2 A5:2 F5:2", velocity=72),
    Accompaniment(STRINGS, "x:6", velocity=46),
    WALTZ,
    Line(PIANO_LEFT, "F2:6 | Bb2:6", velocity=62),
])

SCORE = Score("nostalgic", tempo=96, bar_length=6, sections=[
    INTRODUCTION, FIRST_TUNE, CELLO_STORY, OBOE_STORY, SECOND_TUNE, KEEPSAKE,
])
