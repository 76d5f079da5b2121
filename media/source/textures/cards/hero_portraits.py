"""The heroes as they sit at a card table, drawn from their models so that they stay a likeness."""

from dataclasses import dataclass

from painting.canvas import Canvas
from textures.cards.brush import SNOW
from textures.cards.scenery import glow, rays, sky, sparkles
from textures.figure import outlined_figure
from textures.portraits import SITTERS, posed

# In halves of the picture's height, as the zoom and the headroom are.
FIGURE_OUTLINE = 0.026
CAMERA_TILT = 24


@dataclass(frozen=True)
class Setting:
    sky: str
    zoom: float
    headroom: float


# Each sky is far in hue from its hero, who would otherwise melt into it.
SETTINGS = {
    "pip": Setting("#2c58b8 #48b8d8", 2.15, 0.06),
    "moss": Setting("#e86c58 #ffc878", 2.3, 0.08),
    "juno": Setting("#18907c #90e0a0", 2.4, 0.06),
    "bram": Setting("#d8487c #ffb070", 2.2, 0.07),
}


def hero_portrait(name: str, canvas: Canvas) -> None:
    setting = SETTINGS[name]
    sky(canvas, setting.sky)
    rays(canvas, 0, 10, SNOW, 0.14)
    glow(canvas, 0, 5, 115, "#fff4c8", 0.75)
    sparkles(canvas, "-74,-52 76,-30 -80,14", 8)
    figure = posed(SITTERS[name].model(), CAMERA_TILT, setting.zoom, 1 - setting.headroom)
    canvas.cover(*outlined_figure(canvas, figure, FIGURE_OUTLINE))
