"""Lists the themes and writes their files."""

from pathlib import Path

from modelling.glb import write_glb
from modelling.launch import chosen
from painting.canvas import save_png
from themes.aztec import AZTEC
from themes.castle import CASTLE
from themes.cave import CAVE
from themes.garden import GARDEN
from themes.jade import JADE
from themes.kit import floor_sheet, kit_model, kit_picture
from themes.purple import PURPLE
from themes.sand import SAND
from themes.spooky import SPOOKY
from themes.wood import WOOD

THEMES = {theme.name: theme for theme in (GARDEN, WOOD, CASTLE, CAVE, SAND, JADE, AZTEC, SPOOKY, PURPLE)}
# Invisible on textured ground, and saves about a quarter of the bytes.
COLOUR_STEP = 2


def build(out_dir: Path, names: list[str]) -> None:
    for name in chosen(names, THEMES, "theme"):
        theme, folder = THEMES[name], out_dir / "themes" / name
        write_glb(kit_model(theme), folder / "kit.glb")
        save_png(kit_picture(theme), folder / "kit.png", COLOUR_STEP)
        save_png(floor_sheet(theme), folder / "floors.png", COLOUR_STEP)
