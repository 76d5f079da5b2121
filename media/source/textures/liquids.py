"""Water and lava. Each tiles, and covers two cells by two."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import lit, ramp, rgb, smoothstep
from painting.noise import Cells, Random, billows, blotches, cells, seeded

SIZE = 256
WATER_DEPTHS = [rgb("#1f8fd6"), rgb("#2ba8e2"), rgb("#43c2ea")]
CAUSTIC = rgb("#d2f8ff")
LAVA_HEAT = [rgb("#c42a12"), rgb("#f2530f"), rgb("#ff8a17"), rgb("#ffc23a"), rgb("#ffee8f")]
CRUST_HEAT = [rgb("#c43612"), rgb("#942617"), rgb("#70201c")]


def wavy_cells(canvas: Canvas, random: Random, count: int, rounding: float) -> Cells:
    x = canvas.x + 0.02 * blotches(random, canvas.size, 4)
    y = canvas.y + 0.02 * blotches(random, canvas.size, 4)
    return cells(random, x, y, count, rounding)


def water() -> Canvas:
    canvas, random = Canvas.blank(SIZE, SIZE), seeded("water")
    ripples = wavy_cells(canvas, random, 16, 0.014)
    deep_ripples = wavy_cells(canvas, random, 22, 0.014)
    shallowness = 0.3 + 0.1 * blotches(random, canvas.size, 3) + 0.55 * smoothstep(0.08, 0, ripples.border)
    canvas.cover(ramp(shallowness, WATER_DEPTHS))
    canvas.cover(CAUSTIC, 0.1 * smoothstep(0.014, 0, deep_ripples.border))
    strength = 0.25 + 0.4 * smoothstep(-1, 1.5, blotches(random, canvas.size, 4))
    canvas.cover(CAUSTIC, strength * smoothstep(0.008, -0.001, ripples.border))
    return canvas


def lava() -> Canvas:
    """Crust is spread evenly and kept small, so that no cell of lava passes for solid ground."""
    canvas, random = Canvas.blank(SIZE, SIZE), seeded("lava")
    flow = wavy_cells(canvas, random, 7, 0.02)
    inland = flow.border + 0.005 * billows(random, canvas.size, 8, 2)
    heat = 0.24 + 0.62 * np.exp(-inland * 19) + 0.04 * np.sin(inland * 150)
    canvas.cover(ramp(heat, LAVA_HEAT))
    plates = cells(random, canvas.x, canvas.y, 60, 0.003)
    crust = lit(ramp((inland - 0.05) / 0.07, CRUST_HEAT), 0.12 * plates.tone)
    is_cool = smoothstep(0.048, 0.058, inland + 0.012 * plates.tone)
    canvas.cover(crust, is_cool * smoothstep(0.001, 0.008, plates.border))
    return canvas
