"""A basin walled with crags, which climb out of the dust on every side."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, lit, mix, rgb, smoothstep
from painting.noise import Random, billows, seeded
from painting.shapes import Point, polar
from textures.backdrops.sketch import UP, Sketch
from textures.backdrops.view import off_centre, plots, screen, soften

STRATA = [rgb("#b87460"), rgb("#cc8c68"), rgb("#a86860"), rgb("#c07c60"), rgb("#dca47c")]
LEDGE, SCRUB, DUST, SHADE = rgb("#d8a478"), rgb("#98a468"), rgb("#585078"), rgb("#3c3054")
BASIN_NORTH = 0.6
RIM = 0.46
STRATUM = 0.018
BEVEL = 0.009
# Anything lower on a crag is hidden by its neighbours.
STRATA_SHOWN = 9


def dust_at(height: float) -> tuple[Array, float]:
    return DUST, float(smoothstep(RIM * 1.1, -0.08, height))


def draw_course(sketch: Sketch, lower: list[Array], upper: list[Array], colour: Array) -> None:
    """The faces between two rings of corners."""
    for corner in range(len(lower)):
        face = [lower[corner - 1], lower[corner], upper[corner], upper[corner - 1]]
        sketch.face(face, colour, dust_at(upper[corner][2]))


def draw_crag(sketch: Sketch, random: Random, place: Point, height: float) -> None:
    sides, radius = int(random.integers(5, 8)), random.uniform(0.032, 0.05)
    angles = (np.arange(sides) + random.uniform(-0.25, 0.25, sides) + random.random()) * 360 / sides
    spokes = [np.array([*polar(radius * random.uniform(0.85, 1.1), angle), 0]) for angle in angles]

    def ring(level: float, girth: float) -> list[Array]:
        return [np.array([*place, 0]) + UP * level + spoke * girth for spoke in spokes]

    top = int(height / STRATUM)
    lower = ring(max(top - STRATA_SHOWN, 0) * STRATUM, 1.3)
    for stratum in range(max(top - STRATA_SHOWN, 0), top):
        depth = top - 1 - stratum
        upper = ring((stratum + 1) * STRATUM, 0.9 + 0.04 * depth + random.uniform(-0.025, 0.025))
        draw_course(sketch, lower, upper, lit(STRATA[stratum % len(STRATA)], -0.07 * depth))
        lower = upper
    summit = ring(top * STRATUM + BEVEL, 0.66)
    ledge = mix(lit(LEDGE, random.uniform(-0.1, 0.04)), SCRUB, float(random.random() < 0.12))
    draw_course(sketch, lower, summit, lit(ledge, -0.03))
    sketch.face(summit, ledge, dust_at(summit[0][2]))


def walls() -> Canvas:
    canvas, random = screen(), seeded("walls")
    canvas.cover(DUST)
    sketch = Sketch(canvas)
    for east, north in sorted(plots(random, 0.056, 0.28), key=lambda place: -np.hypot(*place)):
        outward = np.hypot(east / 1.15, north - BASIN_NORTH)
        height = RIM * min((outward - 0.2) / 0.42, 1) + random.uniform(-0.04, 0.04)
        if height > STRATUM:
            draw_crag(sketch, random, (east, north), height)
    sketch.finish()
    soften(canvas, 0.7)
    drifts = 0.12 * smoothstep(-1, 2, billows(random, canvas.size, 4, 2))
    canvas.cover(DUST, 0.6 - 0.42 * off_centre(canvas.x, canvas.y) + drifts)
    # The nearest ledges lie in shade, so that they never pass for floor.
    canvas.cover(SHADE, 0.45 * smoothstep(-0.1, 1.1, canvas.y))
    return canvas
