"""The command line of a family of pictures."""

import argparse
from pathlib import Path


def read_command_line(family: str, known: list[str]) -> tuple[Path, list[str]]:
    """Returns the folder to write below and the names to make, which default to all."""
    parser = argparse.ArgumentParser(prog=f"python3 -m {family}")
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(known)}")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"there is no '{name}'; choose from {', '.join(known)}")
    return arguments.out_dir.resolve(), arguments.names or known
