"""Puzzly: clockwork in D Dorian, whose bars of 2 + 2 + 3 eighths turn like a cog with a tooth missing.

The tune tries a figure, tries it again, then turns it upside down. An ocarina thinks it over in long notes
in C major. The machine then runs by itself for a while, and passes the figure from part to part.
"""

from music.instruments import ELECTRIC_BASS, ELECTRIC_PIANO, JAZZ_GUITAR, KALIMBA, OCARINA, VIBRAPHONE
from music.score import Accompaniment, Drums, Line, Score, Section

TUNE_CHORDS = "Dm7 | G | Dm7 | G |"
TUNE = "D5 E5 F5:2' A5:3 | B5:2' G5:2' D5:3 | D5 E5 F5:2' A5 C6 A5 | B5:4 r:3 |"
TUNE_BASS = "D2:3 r D3:2' A2' | G2:3 r B2:2' A2' | F2:3 r D2:2' F2' | G2:2' G2:2' B2' A2' G2' |"

QUESTION_CHORDS = TUNE_CHORDS + "F | Em7 | Bbmaj7 | A7"
QUESTION = TUNE + "A5 G5 F5:2' C5:3 | G5 F5 E5:2' B4:3 | F5 E5 D5:2' A4 Bb4 D5 | E5:2' C#5:2' A4:2 r"
QUESTION_BASS = TUNE_BASS + "F2:3 r A2:2' F2' | E2:3 r G2:2' B2' | Bb2:3 r F2:2' Bb2' | A2:3 r C#2:2 E2'"

ANSWER_CHORDS = TUNE_CHORDS + "F | C/E | Am7 | Dm"
ANSWER = TUNE + "F5 G5 A5:2' C6:3 | G5:2' E5:2' C5:3 | E5 G5 A5:2' E5 D5 C5 | D5:4 r:3"
ANSWER_BASS = TUNE_BASS + "A2:3 r F2:2' F2' | E2:3 r G2:2' E2' | C3:3 r A2:2' A2' | D2:2' A2:2' D2:2 E2'"
ANSWER_COUNTER = """
    F4:4 C4:3 | D4:4 G4 F4 G4 | A4:4 F4:3 | r:2 D4 G4 D4:3 |
    F4:4 A4:3 | C5:2 G4:2 E4:3 | A4:4 G4:2 E4 | F4:4 r:3
"""

THOUGHT_CHORDS = "Fmaj7 | G | Em7 |"
THOUGHT = "A4:4 E5:3 | D5:4 B4 C5 D5 | G4:4 D5:3 |"
THOUGHT_BASS = "F2:6 F2' | B2:4 G2:3 | E2:6 E2' |"

COGS = Accompaniment(JAZZ_GUITAR, "1' 3' 2' 3' 1' 2' 3'")
TICKING = Drums("high_block:2? low_block:2? high_block? low_block:2?", velocity=54)
MOTOR = Drums("kick+hat hat? hat hat? rim hat? hat?", velocity=50)

INTRODUCTION = Section("Dm7 | G | Dm7 | G", [
    COGS,
    Line(KALIMBA, "D5:2 A4:2 F4:3 | G4:2 B4:2 D5:3 | D5:2 A4:2 F4:3 | G4:2 r:2 G4 A4 B4", velocity=70),
    Line(ELECTRIC_BASS, "D2:3 r D3:2' A2' | G2:3 r G2:2' E2'"),
    TICKING,
])

FIRST_QUESTION = Section(QUESTION_CHORDS, [
    Line(ELECTRIC_PIANO, QUESTION),
    COGS,
    Line(ELECTRIC_BASS, QUESTION_BASS),
    TICKING,
])

FIRST_ANSWER = Section(ANSWER_CHORDS, [
    Line(ELECTRIC_PIANO, ANSWER),
    Line(VIBRAPHONE, ANSWER_COUNTER, velocity=62),
    COGS,
    Line(ELECTRIC_BASS, ANSWER_BASS),
    MOTOR,
])

FIRST_THOUGHT = Section(THOUGHT_CHORDS + "Am | Dm7 | G7 | Cmaj7 | C", [
    Line(OCARINA, THOUGHT + "C5:4 A4 B4 C5 | F5:4 A5:2 F5 | B4:2 D5:2 G5:2 F5 | E5:7 | -:2 r:5"),
    Line(ELECTRIC_PIANO, "r:7 | r:7 | r:7 | r:7 | r:7 | r:7 | r:4 G4 B4 D5 | C5 D5 E5:2' G5:3", velocity=66),
    Accompaniment(VIBRAPHONE, "x:4 x:3?", velocity=54, lowest="F3"),
    Line(ELECTRIC_BASS, THOUGHT_BASS + "A2:6 E2' | D2:6 D2' | G2:4 B2:3 | C3:6 G2' | C2:4 E2:3", velocity=74),
    Drums("r:4 claves:3? | r:7", velocity=50),
])

SECOND_THOUGHT = Section(THOUGHT_CHORDS + "A7 | Bbmaj7 | Gm7 | A7sus4 | A7", [
    Line(OCARINA, THOUGHT + "C#5:4 A4 C#5 E5 | F5:4 A5:3 | G5:2 F5:2 D5:3 | E5:4 D5:3 | C#5:4 r:3"),
    Accompaniment(KALIMBA, "1 3 2 3 1 2 3", velocity=54, lowest="C4"),
    Accompaniment(VIBRAPHONE, "x:7", velocity=52, lowest="F3"),
    Line(ELECTRIC_BASS, THOUGHT_BASS + """
        A2:4 C#3:3 | Bb2:6 F2' | G2:4 Bb2:3 | A2:6 E2' | A2:2' A2:2' G2' F2' E2'
    """, velocity=76),
    Drums("hat:2 hat:2? hat hat? hat?", velocity=48),
])

MACHINE = Section("Dm7 | Em7 | Fmaj7 | G", [
    Line(VIBRAPHONE, "D4 E4 F4:2' A4:3 | r:7 | F4 G4 A4:2' C5:3 | r:7"),
    Line(KALIMBA, "r:7 | E4 F4 G4:2' B4:3 | r:7 | G4 A4 B4:2' D5 C5 B4"),
    COGS,
    Line(ELECTRIC_BASS, "D2:2' r:2 D2:2' D2' | E2:2' r:2 E2:2' E2' | F2:2' r:2 F2:2' F2' | G2:3 r G2:2' E2'"),
    TICKING,
])

LAST_QUESTION = Section(QUESTION_CHORDS, [
    Line(OCARINA, QUESTION),
    Line(KALIMBA, QUESTION, velocity=60, octaves=-1),
    Accompaniment(VIBRAPHONE, "r:2 x:2' r x:2'", velocity=56, lowest="F3"),
    Line(ELECTRIC_BASS, QUESTION_BASS),
    MOTOR,
])

LAST_ANSWER = Section(ANSWER_CHORDS, [
    Line(ELECTRIC_PIANO, ANSWER),
    Line(OCARINA, ANSWER_COUNTER, velocity=52),
    COGS,
    Line(ELECTRIC_BASS, ANSWER_BASS),
    MOTOR,
    TICKING,
])

SCORE = Score("puzzly", tempo=126, bar_length=7, sections=[
    INTRODUCTION, FIRST_QUESTION, FIRST_ANSWER, FIRST_THOUGHT, SECOND_THOUGHT, MACHINE, LAST_QUESTION,
    LAST_ANSWER,
])
