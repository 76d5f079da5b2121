"""Plays a score through FluidSynth, and closes the recording into a loop."""

import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from music.midi import midi_file
from music.performance import Note, perform
from music.score import Score
from synthesis.filters import highpass
from synthesis.loudness import integrated_loudness
from synthesis.signals import RATE, Signal, amplitude, frames

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
LOUDNESS = -20
LOWEST_HERTZ = 40
TAIL_SECONDS = 6
SETTINGS = {
    "synth.chorus.active": 0,
    "synth.reverb.room-size": 0.55,
    "synth.reverb.damp": 0.4,
    "synth.reverb.width": 0.9,
    "synth.reverb.level": 0.7,
}


def record(notes: list[Note], seconds: float) -> Signal:
    # Without this check, FluidSynth would quietly use another font or none.
    if not SOUND_FONT.exists():
        raise FileNotFoundError(f"{SOUND_FONT} is missing: install fluid-soundfont-gm")

    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "score.mid"), Path(folder, "recording.raw")
        midi.write_bytes(midi_file(notes, seconds))
        command = [
            "fluidsynth", "--quiet", "--no-shell", "--no-midi-in",
            f"--load-config={os.devnull}",  # in place of the user's own configuration
            f"--sample-rate={RATE}", f"--fast-render={raw}",
            "--audio-file-type=raw", "--audio-file-format=float", "--audio-file-endian=little",
        ]
        for name, value in SETTINGS.items():
            command += ["-o", f"{name}={value}"]
        subprocess.run([*command, str(SOUND_FONT), str(midi)], check=True)
        samples = np.fromfile(raw, dtype="<f4")
    return samples.reshape(-1, 2)[:frames(seconds)].astype(np.float64)


def rendered_loop(score: Score) -> Signal:
    recording = highpass(record(perform(score), score.seconds + TAIL_SECONDS), LOWEST_HERTZ)
    loop, tail = np.split(recording, [frames(score.seconds)])
    # What still rings after the last bar is heard over the first, as if the band played on.
    loop[:len(tail)] += tail
    return loop * amplitude(LOUDNESS - integrated_loudness(loop))
