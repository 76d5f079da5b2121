"""Ice. It tiles, and covers one cell."""

import numpy as np

from painting.canvas import CENTRED, Canvas
from painting.colour import WHITE, ramp, rgb, smoothstep
from painting.noise import Random, billows, cells, seeded
from painting.shapes import Point, Shape, band, circle, polar, square, star, stroke, union

SIZE = 256
DEPTHS = [rgb("#4aa8ec"), rgb("#86d6fa"), rgb("#d4f7ff")]
FISSURE = rgb("#2f7fd0")
# Each glint's distance from the centre, half width and opacity.
GLINTS = [(-0.42, 0.17, 0.8), (-0.1, 0.05, 0.85), (0.58, 0.07, 0.45)]
# Each crack's start, heading in degrees and number of kinks.
CRACKS = [((0.97, -0.35), 250, 6), ((-0.4, 0.97), 20, 5), ((-0.97, -0.1), 110, 3)]


def crack(random: Random, start: Point, heading: float, kinks: int) -> Shape:
    points = [start]
    for kink in range(kinks):
        right, down = polar(random.uniform(0.09, 0.18), heading + (-1) ** kink * random.uniform(8, 34))
        points.append((points[-1][0] + right, points[-1][1] + down))
    trunk = stroke(points, 0.002 * kinks, 0.001)
    return trunk | crack(random, points[2], heading + 55, kinks - 3) if kinks > 3 else trunk


def ice() -> Canvas:
    canvas, random = Canvas.blank(SIZE, SIZE, CENTRED), seeded("ice")
    slab = square(0.99, 0.07)
    facets = cells(random, canvas.x / 2, canvas.y / 2, 9, 0.001)
    canvas.cover(ramp(0.42 + 0.16 * facets.tone - 0.2 * (canvas.x + canvas.y), DEPTHS))
    frost = smoothstep(-0.25, 0.03, canvas.distance(slab) + 0.025 * billows(random, canvas.size, 10, 3))
    canvas.cover(WHITE, 0.25 * frost)
    for x, y in random.uniform(-0.8, 0.8, (12, 2)):
        canvas.fill(circle(random.uniform(0.006, 0.018)).moved(x, y), WHITE, 0.45)

    cracks = union(crack(random, *course) for course in CRACKS)
    canvas.fill(cracks.moved(0.008, 0.018).grown(0.004), FISSURE, 0.5, blur=0.018)
    canvas.fill(cracks, WHITE, 0.55)
    for offset, reach, opacity in GLINTS:
        fading = smoothstep(1.25, 0.2, np.abs(canvas.x - canvas.y) / np.sqrt(2))
        canvas.fill(band(offset - reach, offset + reach).turned(-45), WHITE, opacity * fading, blur=0.018)
    canvas.fill(star(4, 0.3, 0.06).moved(0.42, 0.3), WHITE)

    bevel = canvas.bevel(slab, 0.08)
    canvas.cover(WHITE, 0.85 * np.maximum(bevel, 0))
    canvas.cover(FISSURE, 0.6 * np.maximum(-bevel, 0))
    canvas.cover(ramp(0.45, [FISSURE, DEPTHS[0]]), 1 - canvas.mask(slab, blur=0.012))
    return canvas
