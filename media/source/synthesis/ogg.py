"""Reproducible Ogg Vorbis files."""

import subprocess
import zlib
from pathlib import Path

import numpy as np

from synthesis.signals import RATE, Signal, peak_decibels


def write_ogg(path: Path, signal: Signal, quality: float, ceiling: float) -> None:
    """Encodes at an oggenc quality, refusing a signal that peaks above `ceiling` dBFS."""
    peak = peak_decibels(signal)
    if not peak <= ceiling:
        raise ValueError(f"{path.name} peaks at {peak:.1f} dBFS, above the limit of {ceiling}")

    channels = 1 if signal.ndim == 1 else signal.shape[1]
    # oggenc would otherwise draw the stream's serial number at random.
    serial = zlib.crc32(path.stem.encode()) >> 1
    command = [
        "oggenc", "--quiet", "--raw", f"--raw-chan={channels}", f"--raw-rate={RATE}",
        f"--quality={quality}", f"--serial={serial}", f"--output={path}", "-",
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(command, input=np.round(signal * 32767).astype("<i2").tobytes(), check=True)
