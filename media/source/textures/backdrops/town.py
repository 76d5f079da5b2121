"""A toy town at dusk."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, rgb
from painting.noise import Random, blurred, seeded
from textures.backdrops.clouds import paint_passing_clouds
from textures.backdrops.sketch import UP, Sketch
from textures.backdrops.view import ASPECT, off_centre, paint_haze, projected, screen, soften

STREET, YARD, LAMPLIGHT, DARK_PANE = rgb("#4c4468"), rgb("#2c3054"), rgb("#ffd680"), rgb("#343460")
PLASTER = [rgb("#8478a8"), rgb("#9c80a0"), rgb("#6c78a8"), rgb("#a08c9c")]
TILES = [rgb("#a8566a"), rgb("#b8705e"), rgb("#4c7c94"), rgb("#6a5aa0"), rgb("#8c4c74")]
DUSK = rgb("#363468")
EVENING_CLOUD = [rgb("#4c4680"), rgb("#645894"), rgb("#8470a8"), rgb("#a888b4")]
PLOT, STOREY = 0.092, 0.025
STREET_WIDTH = 0.5  # in plots
# Streets run askew to the level's grid, so that they never seem to continue it.
SKEW = np.radians(32)
EAST, NORTH = np.array([np.cos(SKEW), np.sin(SKEW), 0]), np.array([-np.sin(SKEW), np.cos(SKEW), 0])


def rectangle(centre: Array, across: Array, along: Array) -> list[Array]:
    return [centre + across * right + along * up for right, up in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def draw_house(sketch: Sketch, random: Random, centre: Array) -> None:
    is_tower = random.random() < 0.1
    storeys = int(random.integers(4, 6) if is_tower else random.integers(1, 4))
    ridge, span = (EAST, NORTH) if random.random() < 0.5 else (NORTH, -EAST)
    ridge, span = ridge * PLOT * (0.27 if is_tower else 0.42), span * PLOT * random.uniform(0.26, 0.32)
    plaster, tiles = random.choice(PLASTER), random.choice(TILES)
    rise = UP * STOREY * storeys
    feet = rectangle(centre, ridge, span)
    for left, right in zip(feet, feet[1:] + feet[:1]):
        if sketch.face([left, right, right + rise, left + rise], plaster):
            for storey, bay in np.ndindex(storeys, 2):
                middle = left + (right - left) * (0.28 + 0.44 * bay) + UP * STOREY * (storey + 0.45)
                pane = rectangle(middle, (right - left) * 0.09, UP * STOREY * 0.24)
                sketch.polygon(pane, LAMPLIGHT if random.random() < 0.45 else DARK_PANE)

    eaves = rectangle(centre + rise, ridge * 1.1, span * 1.15)
    peak = centre + rise + UP * STOREY * (2.4 if is_tower else 1.15)
    reach = ridge * (0.01 if is_tower else 1.1)
    for (first, second, third), end in ((eaves[:3], reach), (eaves[2:] + eaves[:1], -reach)):
        sketch.face([second, third, peak + end], tiles if is_tower else plaster)
        sketch.face([first, second, peak + end, peak - end], tiles)


def draw_town(sketch: Sketch, random: Random) -> None:
    """Blocks of three plots by two, with streets between."""
    centres = []
    for column, row in np.ndindex(70, 70):
        across, along = column + STREET_WIDTH * (column // 3), row + STREET_WIDTH * (row // 2)
        centre = PLOT * (EAST * (across - 30) + NORTH * (along - 26))
        if 0.05 < centre[1] < 1.9 and abs(projected(*centre)[0]) < ASPECT + 0.2:
            sketch.polygon(rectangle(centre, EAST * PLOT * 0.56, NORTH * PLOT * 0.56), YARD)
            centres.append(centre)
    for centre in sorted(centres, key=lambda place: -np.linalg.norm(place)):
        if random.random() < 0.92:
            draw_house(sketch, random, centre)


def city() -> Canvas:
    canvas, random = screen(), seeded("city")
    sketch = Sketch(canvas)
    draw_town(sketch, random)
    canvas.cover(STREET)
    sketch.finish()
    lamps = (np.linalg.norm(canvas.colour - LAMPLIGHT, axis=-1) < 0.2).astype(float)
    soften(canvas, 0.9)
    paint_haze(canvas, DUSK, 0.9, 0.32)
    # Lamps shine through the haze that dims everything else.
    shine = 0.75 * blurred(lamps, 0.9) + 0.55 * blurred(lamps, 6)
    canvas.cover(LAMPLIGHT, np.minimum(shine, 1) * (0.06 + 0.9 * off_centre(canvas.x, canvas.y)))
    paint_passing_clouds(canvas, random, EVENING_CLOUD, 1)
    return canvas
