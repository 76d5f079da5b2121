"""Rebuilds media/ and the sample mod's art, and replaces only the files that have really changed."""

import argparse
import filecmp
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parent
MEDIA_DIR = SOURCE_DIR.parent
FAMILIES = ["models", "textures", "themes", "sounds", "music", "sample_mod"]
OTHER_DESTINATIONS = {"sample_mod": MEDIA_DIR.parent / "levels" / "tinkers-yard"}


def copy_changes(built_dir: Path, destination: Path) -> list[Path]:
    """Copies what differs into the destination, and returns those files' relative paths."""
    changed = []
    for built in sorted(path for path in built_dir.rglob("*") if path.is_file()):
        relative = built.relative_to(built_dir)
        target = destination / relative
        if not target.exists() or not filecmp.cmp(built, target, shallow=False):
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(built, target)
            changed.append(relative)
    return changed


def build(family: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", family, folder]
        result = subprocess.run(command, cwd=SOURCE_DIR, capture_output=True, text=True)
        if result.returncode != 0:
            sys.exit(f"{result.stdout}{result.stderr}Building {family} failed.")
        changed = copy_changes(Path(folder), OTHER_DESTINATIONS.get(family, MEDIA_DIR))
    print(f"{family}: {', '.join(map(str, changed)) or 'unchanged'}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run media", description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=f"any of {', '.join(FAMILIES)}")
    families = parser.parse_args().families or FAMILIES
    unknown = sorted(set(families) - set(FAMILIES))
    if unknown:
        parser.error(f"unknown family {unknown[0]}; choose from {', '.join(FAMILIES)}")
    for family in families:
        build(family)


if __name__ == "__main__":
    main()
