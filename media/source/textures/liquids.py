"""Water and lava. Each tiles, and covers two cells by two."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import lit, ramp, rgb, smoothstep
from painting.noise import Cells, Random, billows, blotches, cells, seeded

SIZE = 256
WATER_DEPTHS = [rgb("#1f8fd6"), rgb("#2ba8e2"), rgb("#43c2ea")]
CAUSTIC = rgb("#d2f8ff")
MELT_HEAT = [rgb("#e8400e"), rgb("#ff7a14"), rgb("#ffb02e"), rgb("#ffe27a")]
CRUST, EMBER = rgb("#422226"), rgb("#d8300c")
PLATES = 20
PLATE_THICKNESS = 0.012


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
    """The plates are small and glow from below, so that no cell of lava passes for solid ground."""
    canvas, random = Canvas.blank(SIZE, SIZE), seeded("lava")
    x = canvas.x + 0.007 * billows(random, canvas.size, 6, 3)
    y = canvas.y + 0.007 * billows(random, canvas.size, 6, 3)
    plates = cells(seeded("plates"), x, y, PLATES, 0.005)
    fervour = smoothstep(-1.4, 1.6, blotches(random, canvas.size, 4))
    shore = plates.border - (0.005 + 0.016 * fervour**1.5)

    canvas.cover(lit(CRUST, 0.14 * plates.tone + 0.07 * billows(random, canvas.size, 16, 2)))
    further_north = cells(seeded("plates"), x, y - PLATE_THICKNESS, PLATES, 0.005).border
    facing_north = (plates.border - further_north) / PLATE_THICKNESS
    canvas.light(0.35 * facing_north * smoothstep(0.06, 0.02, shore))
    crazing = cells(random, x, y, 70, 0.002)
    canvas.cover(EMBER, 0.5 * fervour * smoothstep(0.005, 0, crazing.border))
    glow_reach = (0.012 + 0.012 * fervour) * (1 + 0.35 * np.clip(-facing_north, -1, 1))
    canvas.cover(EMBER, np.exp(-np.maximum(shore, 0) / glow_reach))
    canvas.cover(ramp(0.2 + 0.2 * fervour - shore / 0.03, MELT_HEAT), smoothstep(0.004, -0.001, shore))
    return canvas
