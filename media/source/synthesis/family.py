"""What the audio families have in common: their command line and their seeding."""

import argparse
import zlib
from collections.abc import Collection
from pathlib import Path

import numpy as np

Random = np.random.Generator


def random_for(name: str) -> Random:
    """A generator that depends on the name alone, so that adding one thing changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def requested_files(family: str, known: Collection[str]) -> dict[str, Path]:
    """Reads `OUT_DIR [NAME...]` from the command line, and says where each result belongs."""
    parser = argparse.ArgumentParser(prog=family, description=f"Writes OUT_DIR/{family}/NAME.ogg.")
    parser.add_argument("out_dir", metavar="OUT_DIR", type=Path)
    parser.add_argument("names", metavar="NAME", nargs="*", default=[], help="all of them if none is given")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"'{name}' is not one of: {', '.join(sorted(known))}")
    return {name: arguments.out_dir / family / f"{name}.ogg" for name in arguments.names or known}
