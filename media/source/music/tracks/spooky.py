"""Spooky: a tango on tiptoe in A minor.

A bassoon creeps up the chord and starts at a wrong note, and a xylophone rattles the answer. Then a ghost
whistles a love song in C major, whose chords keep going sour. The tune ends with a knock at the door.
"""

from music.instruments import ACCORDION, BASSOON, CHOIR, HARPSICHORD, PIZZICATO, TUBA, WHISTLE, XYLOPHONE
from music.score import Accompaniment, Drums, Line, Score, Section

TUNE_CHORDS = "Am | F7 | Am | E7 | Dm |"
TUNE = """
    A4:2' r C5' E5' D#5' E5:2' | Eb5:3! C5 A4:2' r:2 | A4:2' r C5' E5' D#5' E5:2' | F5:3! E5 B4:2' r:2 |
    D5:2' r F5' A5' G#5' A5:2' |
"""
TUNE_BASS = """
    A2:3' E2' C3:2' A2:2' | F2:3' A2' C3:2' F2:2' | A2:3' E2' C3:2' A2:2' | G#2:3' B2' E2:2' E2:2' |
    F2:3' A2' D3:2' D2:2' |
"""

QUESTION_CHORDS = TUNE_CHORDS + "Am/C | B7 | E7"
QUESTION = TUNE + "E5:2' r C5' A4' G#4' A4:2' | D#5:2' B4:2' F#5:2' A5:2' | G#5' G5' F#5' F5' E5:2'! r:2"
QUESTION_BASS = TUNE_BASS + "C3:3' A2' E2:2' C3:2' | B2:3' F#2' D#2:2' B2:2' | E2:2' r:2 E2:2' G#2:2'"

ANSWER_CHORDS = TUNE_CHORDS + "Bb/D | Am/E E7 | Am"
ANSWER = TUNE + "Bb5:3! F5 D5:2' Bb4:2' | C5:2' E5' C5' B4:2' G#4:2' | A4:2' r:6"
ANSWER_BASS = TUNE_BASS + "D2:3' D2' F2:2' D2:2' | E2:3' E2' E2:2' E2:2' | A2:2' r:2 E2:2' A2:2'"
ANSWER_COUNTER = """
    C4:6 E4:2' | A3:4 r C4' Eb4' D4' | C4:6 E4:2' | D4:4 r G#3' B3' E4' |
    A3:4 F3:4 | F3:4 Bb3:2' F4:2' | E4:4 D4:4 | C4:2' r:6
"""

SONG_CHORDS = "C | Caug |"
SONG = "G5:6 E5:2 | G#5:6 E5:2 |"
SONG_BASS = "C3:4' G2:4' | C3:4' G#2:4' |"

HABANERA = "r:3 x' x:2' x:2'?"
BONES = Drums("r:3 castanets? castanets:2 r:2 | r:6 castanets:0.5? castanets:0.5? castanets", velocity=62)
KNOCK = Drums("r:8 | " * 7 + "r:2 low_block low_block low_block:4!", velocity=56)

INTRODUCTION = Section("Am | F7 E7", [
    Accompaniment(HARPSICHORD, HABANERA),
    Line(WHISTLE, "r:4 E5:4 | Eb5:4 D5:3 r", velocity=70),
    Line(TUBA, "A2:3' E2' C3:2' A2:2' | F2:3' F2' E2:2' G#2:2'"),
    BONES,
])

FIRST_QUESTION = Section(QUESTION_CHORDS, [
    Line(BASSOON, QUESTION, velocity=100, octaves=-1),
    Accompaniment(PIZZICATO, HABANERA, velocity=54, lowest="E3"),
    Line(TUBA, QUESTION_BASS),
])

FIRST_ANSWER = Section(ANSWER_CHORDS, [
    Line(XYLOPHONE, ANSWER, velocity=96),
    Line(BASSOON, ANSWER_COUNTER, velocity=58),
    Accompaniment(HARPSICHORD, HABANERA),
    Line(TUBA, ANSWER_BASS),
    KNOCK,
])

SONG_AWAY = Section(SONG_CHORDS + "Dm/F | Dm | G7 | Gaug | C | C", [
    Line(WHISTLE, SONG + """
        A5:4 F5:4/3 E5:4/3 F5:4/3 | D5:6 r:2 | F5:6 D5:2 | D#5:6 B4:2 | E5:4 C5:4/3 B4:4/3 C5:4/3 | G5:6 r:2
    """),
    Accompaniment(ACCORDION, "r:2 x:2' r:2 x:2'"),
    Line(TUBA, SONG_BASS + """
        F2:4' A2:4' | F2:4' D2:4' | G2:4' B2:4' | G2:4' G2:4' | C3:4' G2:4' | C2:2' E2:2' G2:2' G2:2'
    """, velocity=76),
    BONES,
])

SONG_HOME = Section(SONG_CHORDS + "F | F#dim | Am/E | F7 | E7sus4 | E7", [
    Line(WHISTLE, SONG + """
        A5:4 F5:4/3 G5:4/3 A5:4/3 | C6:6 A5:2 | E5:4 A5:4/3 G#5:4/3 A5:4/3 | Eb5:4 C5:4 | B4:8 | -:4 r:4
    """),
    Line(XYLOPHONE, "r:8 | " * 7 + "r:2 E5 D#5 D5 C5 B4 G#4", velocity=76),
    Accompaniment(CHOIR, "x:8", velocity=52),
    Accompaniment(HARPSICHORD, "1 2 3 2 4 3 2 3", velocity=54),
    Line(TUBA, SONG_BASS + """
        F2:4' A2:4' | F#2:4' C3:4' | C3:4' E2:4' | F2:4' A2:4' | E2:4' B2:4' | E2:2' r:2 E2:2' E2:2'
    """, velocity=76),
])

LAST_QUESTION = Section(QUESTION_CHORDS, [
    Line(HARPSICHORD, QUESTION, velocity=92),
    Line(BASSOON, QUESTION, octaves=-1),
    Accompaniment(ACCORDION, HABANERA, velocity=56, lowest="E3"),
    Line(TUBA, QUESTION_BASS),
    BONES,
])

LAST_ANSWER = Section(ANSWER_CHORDS, [
    Line(XYLOPHONE, ANSWER, velocity=92),
    Line(WHISTLE, ANSWER, velocity=76),
    Line(BASSOON, ANSWER_COUNTER, velocity=58),
    Accompaniment(PIZZICATO, HABANERA, velocity=54),
    Line(TUBA, ANSWER_BASS),
    KNOCK,
])

SCORE = Score("spooky", tempo=120, sections=[
    INTRODUCTION, FIRST_QUESTION, FIRST_ANSWER, SONG_AWAY, SONG_HOME, LAST_QUESTION, LAST_ANSWER,
])
