"""Happy: a lightly swung stroll in C major.

The tune hops and tumbles, first as a question and then as an answer. A slow song in A minor follows, and
finds its way home through A flat and B flat. The coda and the introduction join into four bars without
the tune, which rest the ear before it comes round again.
"""

from music.instruments import (
    BASSOON, CELESTA, CLARINET, FLUTE, GUITAR, HARP, MARIMBA, PIZZICATO, STRINGS, UPRIGHT_BASS,
)
from music.score import Accompaniment, Drums, Line, Score, Section

TUNE_CHORDS = "C | G/B | Am | Gm7 C7 |"
TUNE = "E5:2' G5 E5 A5! G5:3 | r E5 D5 B4 D5:2' G4:2' | C5:2' E5 C5 F5! E5:3 | r Bb4 D5 F5 G5:2' Bb5:2' |"
TUNE_BASS = "C3:3 r G2:3 r | B2:3 r G2:2 B2:2' | A2:3 r C3:2 A2:2' | G2:3 r C2:2 E2:2' |"

QUESTION_CHORDS = TUNE_CHORDS + "F | C/E A7 | D7 | Dm7 G7"
QUESTION = TUNE + """
    A5:3 G5 F5:2' C5 F5 | G5:3 F5 E5:2' C#5 E5 | F#5:2' A5 F#5 E5! D5:3 | r A4 C5 D5 F5:2' D5:2'
"""
QUESTION_BASS = TUNE_BASS + "F2:3 r A2:2 F2:2' | E2:3 r A2:3 r | D2:3 r F#2:2 A2:2' | D2:3 r G2:2 B2:2'"

ANSWER_CHORDS = TUNE_CHORDS + "F Fm6 | C/E A7 | Dm7 G7 | C"
ANSWER = TUNE + "A5:3 C6 Ab5:2' D5 F5 | G5:3 F5 E5:2' C#5 E5 | F5:2' A5 F5 E5! D5:2 B4 | C5:4 r:4"
ANSWER_BASS = TUNE_BASS + "F2:3 r F2:3 r | E2:3 r A2:3 r | D2:3 r G2:3 r | C3:2' G2:2' C3:3 r"
ANSWER_COUNTER = """
    G3:4 C4:2 E4:2' | D4:4 B3:2 D4:2' | E4:2 C4:6 | Bb3:6 G3:2 |
    C4:4 D4:4 | E4:2 C4:2 C#4:2 A3:2' | A3:2 C4:2 B3:2 F3:2 | E3:2' r G3 A3 G3 E3:2'
"""

SONG_CHORDS = "Am | Em/G | Fmaj7 | C/E |"
SONG = "E5:6 A5:2 | G5:4 E5:2 B4:2 | C5:3 D5 E5:2 A5:2 | G5:6 r:2 |"
SONG_BASS = "A2:6 E2:2 | G2:7 G2? | F2:7 F2? | E2:4 G2:2 E2:2 |"

OFFBEATS = "r:2 x:2' r:2 x:2' | r:2 x:2' r:2 x' x'?"
SPARSE_SHAKER = Drums("r:2 shaker shaker? r:2 shaker shaker?")
SHAKER = Drums("shaker? shaker? shaker shaker? shaker? shaker? shaker shaker?")
BACKBEAT = Drums("kick:2 rim:2? kick:2? rim:2?", velocity=54)

INTRODUCTION = Section("C Am7 | Dm7 G7", [
    Line(MARIMBA, "r:2 G4 E4 A4 G4:3 | r:2 A4 F4 B4:2 D5:2", velocity=76),
    Accompaniment(GUITAR, "r:2 x:2' r:2 x:2'"),
    Line(UPRIGHT_BASS, "C3:3 r A2:3 r | D2:3 r G2:2 B2:2'"),
    SPARSE_SHAKER,
])

FIRST_QUESTION = Section(QUESTION_CHORDS, [
    Line(CLARINET, QUESTION),
    Accompaniment(GUITAR, OFFBEATS),
    Line(UPRIGHT_BASS, QUESTION_BASS),
    SPARSE_SHAKER,
    Drums("r:8 | r:8 | r:8 | r:5 high_block? high_block low_block", velocity=48),
])

FIRST_ANSWER = Section(ANSWER_CHORDS, [
    Line(MARIMBA, ANSWER, velocity=88),
    Line(BASSOON, ANSWER_COUNTER, velocity=66),
    Accompaniment(PIZZICATO, "r:2 x:2' r:2 x:2'", velocity=56),
    Line(UPRIGHT_BASS, ANSWER_BASS),
    SHAKER,
    BACKBEAT,
])

SONG_AWAY = Section(SONG_CHORDS + "Dm7 | Bm7b5 E7 | Am | E7sus4 E7", [
    Line(FLUTE, SONG + "F5:6 A5:2 | D5:3 F5 E5:2 D5:2 | C5:3 B4 C5:2 E5:2 | B4:6 r:2", velocity=74),
    Accompaniment(HARP, "1 2 3 4 3:2 2:2", lowest="E3"),
    Line(UPRIGHT_BASS, SONG_BASS + "D2:6 A2:2 | B2:4 G#2:4 | A2:6 C2:2 | E2:6 G#2:2", velocity=72),
    Drums("triangle:8 | r:8 | r:8 | r:8", velocity=40),
])

SONG_HOME = Section(SONG_CHORDS + "Abmaj7 | Bb | G7sus4 | G7", [
    Line(CLARINET, SONG + "C5:6 Eb5:2 | D5:4 F5:2 Bb5:2 | C6:3 A5 G5:2 F5:2 | D5:6 r:2", velocity=74),
    Line(CELESTA, """
        r:2 A5 B5 C6:4 | B5:8 | A5:8 | r:2 E6 D6 C6:2 G5:2 |
        r:2 Eb6 C6 G5:4 | F5:8 | r:8 | r:2 G5 A5 B5:2 D6:2
    """, velocity=60),
    Accompaniment(STRINGS, "x:8", velocity=52),
    Accompaniment(HARP, "1 2 3 4 3 2 3:2", lowest="E3"),
    Line(UPRIGHT_BASS, SONG_BASS + "Ab2:7 Ab2? | Bb2:6 F2:2 | G2:6 D2:2 | G2:4 A2:2' B2:2'", velocity=74),
    Drums("r:2 shaker:2? r:2 shaker? shaker?"),
])

LAST_ANSWER = Section(ANSWER_CHORDS, [
    Line(FLUTE, ANSWER),
    Line(CELESTA, ANSWER, velocity=56),
    Line(CLARINET, ANSWER_COUNTER, velocity=56),
    Accompaniment(GUITAR, OFFBEATS),
    Accompaniment(PIZZICATO, "1:2 r:2 3:2 r 2?", velocity=54, lowest="C4"),
    Line(UPRIGHT_BASS, ANSWER_BASS),
    SHAKER,
    BACKBEAT,
    Drums("triangle:8 | r:8 | r:8 | r:5 high_block high_block low_block", velocity=44),
])

CODA = Section("F/A Fm6/Ab | C/G G7", [
    Line(CELESTA, "A5:3 C6 Ab5:2 D5 F5 | E5:4 D5:4", velocity=78),
    Accompaniment(GUITAR, "x:4 x:4 | x:4 x:4", velocity=54),
    Line(UPRIGHT_BASS, "A2:4 Ab2:4 | G2:4 G2:2 B2:2", velocity=74),
    Drums("r:8 | r:5 high_block? high_block low_block", velocity=44),
])

SCORE = Score("happy", tempo=108, swing=0.6, sections=[
    INTRODUCTION, FIRST_QUESTION, FIRST_ANSWER, SONG_AWAY, SONG_HOME, LAST_ANSWER, CODA,
])
