"""Runs a family inside Blender. This is the only module here that can be imported outside Blender."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from typing import Collection

SOURCE_DIR = Path(__file__).resolve().parent.parent

BOOTSTRAP = """
import importlib, pathlib, sys
source_dir, module, out_dir, *names = sys.argv[sys.argv.index("--") + 1:]
sys.path.insert(0, source_dir)
importlib.import_module(module).build(pathlib.Path(out_dir), names)
"""


def chosen(names: list[str], known: Collection[str], kind: str) -> Collection[str]:
    """The names, or all that are known if there are none. A wrong one stops the build before it starts."""
    for name in names:
        if name not in known:
            raise SystemExit(f"There is no {kind} '{name}'; choose from {', '.join(known)}.")
    return names or known


def run_in_blender(module: str) -> None:
    """Reads OUT_DIR [NAME...] from the command line, calls module.build(out_dir, names) and exits."""
    parser = argparse.ArgumentParser(prog=module.partition(".")[0])
    parser.add_argument("out_dir", type=Path, help="the folder that stands for media/")
    parser.add_argument("names", nargs="*", help="what to build (default: everything)")
    arguments = parser.parse_args()

    command = ["blender", "--background", "--factory-startup", "-noaudio", "--python-exit-code", "1"]
    command += ["--python-expr", BOOTSTRAP, "--", str(SOURCE_DIR), module, str(arguments.out_dir.resolve())]
    # Debian's Blender takes its Python library from the first python3 on the path.
    environment = {**os.environ, "PATH": "/usr/bin:/bin"}
    try:
        sys.exit(subprocess.run(command + arguments.names, env=environment).returncode)
    except FileNotFoundError:
        sys.exit("Blender is needed to build models, and is not installed in /usr/bin.")
