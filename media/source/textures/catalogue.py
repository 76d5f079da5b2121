"""Lists the textures and writes their files."""

from functools import partial
from pathlib import Path
from typing import Callable

from modelling.launch import chosen
from painting.canvas import CENTRED, Canvas, save_png
from painting.colour import WHITE, Array
from painting.shapes import Shape
from textures import liquids, logo
from textures.backdrops import BACKDROPS
from textures.cards.catalogue import CARD_PICTURES
from textures.editor import EDITOR_ICONS, pen
from textures.glyphs import GLYPHS
from textures.ice import ice
from textures.icons import ICONS, ITEM_TINTS, gem, item
from textures.particles import particles
from textures.portraits import SITTERS, app_icon, portrait
from textures.sticker import PLUM

ICON_SIZE = 96
APP_ICON_SIZE = 128
MOST_BYTES = 400_000
# Cards are many, and are shown too small for a coarse step of colour to be seen.
MOST_CARD_BYTES = 50_000
COLOUR_STEPS = (1, 2, 3, 4)


def icon(paint: Callable[[Canvas], None], size: int = ICON_SIZE) -> Canvas:
    canvas = Canvas.blank(size, size, CENTRED)
    # Filtering blends in the colour of clear pixels, so they match the outline.
    canvas.colour[...] = PLUM
    paint(canvas)
    return canvas


def glyph(shape: Callable[[], Shape]) -> Canvas:
    canvas = Canvas.blank(ICON_SIZE, ICON_SIZE, CENTRED)
    canvas.fill(shape(), WHITE)
    return canvas


TEXTURES: dict[str, Callable[[], Canvas]] = {
    "water": liquids.water,
    "lava": liquids.lava,
    "ice": ice,
    **{f"backdrops/{paint.__name__}": paint for paint in BACKDROPS},
    "particles": particles,
    "logo": logo.logo,
    "app_icon": partial(icon, app_icon, APP_ICON_SIZE),
    **{f"icons/{paint.__name__}": partial(icon, paint) for paint in ICONS},
    **{f"icons/item_{make.__name__}": partial(icon, partial(item, make, tint))
       for make, tint in ITEM_TINTS.items()},
    **{f"icons/gem{kind}": partial(icon, partial(gem, kind)) for kind in range(10)},
    **{f"icons/{name}": partial(icon, partial(portrait, sitter)) for name, sitter in SITTERS.items()},
    **{f"icons/{name}": partial(glyph, shape) for name, shape in GLYPHS.items()},
    **{f"editor/{name}": partial(pen.paint, draw) for name, draw in EDITOR_ICONS.items()},
    **{f"cards/{name}": paint for name, paint in CARD_PICTURES.items()},
}


def save_small(pixels: Array, path: Path, most_bytes: int) -> None:
    """Uses the finest step of colour that keeps the file within its budget."""
    for step in COLOUR_STEPS:
        save_png(pixels, path, step)
        if path.stat().st_size < most_bytes:
            return
    raise ValueError(f"{path.name} has too much detail to fit in {most_bytes} bytes.")


def build(out_dir: Path, names: list[str]) -> None:
    for name in chosen(names, TEXTURES, "texture"):
        most_bytes = MOST_CARD_BYTES if name.startswith("cards/") else MOST_BYTES
        save_small(TEXTURES[name]().pixels(), out_dir / "textures" / f"{name}.png", most_bytes)
