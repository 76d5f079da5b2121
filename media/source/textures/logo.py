"""The game's name as a logo."""

import subprocess

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from painting.canvas import Canvas
from painting.colour import WHITE, Array, lit, ramp, rgb, smoothstep
from painting.noise import blurred
from painting.shapes import Shape, flame, stroke
from textures.sticker import PLUM

WIDTH, HEIGHT = 1200, 360
BASELINE = 272
OVERSAMPLING = 3
FATTENING = 8
OUTLINE = 15
DOTLESS_I = "\u0131"
TUMBLE_TONES = [rgb("#fff6b8"), rgb("#ffd43f"), rgb("#ff9f22"), rgb("#f4642a")]
WICK_TONES = [rgb("#ffffff"), rgb("#fff3d2"), rgb("#ffd79a"), rgb("#ffa873")]
FLAME_TONES = [rgb("#ff4f2e"), rgb("#ff8a1f"), rgb("#ffc531")]
FLAME_HEART = rgb("#fffbd0")
LETTER_EDGE = rgb("#b23a3c")

# Each letter's centre, lift above the baseline, tilt in degrees and size.
LETTERS = [
    ("T", 122, -6, -8, 240), ("u", 222, -2, 5, 186), ("m", 382, 8, -4, 186), ("b", 535, -2, 5, 186),
    ("l", 636, 10, -4, 186), ("e", 730, 0, -11, 192), ("w", 864, 6, 4, 186), (DOTLESS_I, 974, -4, 0, 186),
    ("c", 1056, 6, -8, 186), ("k", 1162, -2, 6, 186),
]
LETTERS_IN_TUMBLE = 6
FIT = 0.95


def find_font() -> str:
    answer = subprocess.check_output(["fc-match", "--format=%{file}", "Comfortaa:bold"], text=True)
    if "comfortaa" not in answer.lower():
        raise SystemExit("The logo needs the Comfortaa font, which fontconfig cannot find.")
    return answer


def letter_shape(font_file: str, letter: str, size: int) -> Shape:
    """The letter, standing on the origin."""
    side = 2 * size * OVERSAMPLING
    origin_x, origin_y = side / 2, side * 0.72
    image = Image.new("L", (side, side))
    font = ImageFont.truetype(font_file, size * OVERSAMPLING)
    ImageDraw.Draw(image).text((origin_x, origin_y), letter, fill=255, font=font, anchor="ms")
    inside = np.asarray(image) > 127
    signed = ndimage.distance_transform_edt(~inside) - ndimage.distance_transform_edt(inside)
    field = blurred(signed, OVERSAMPLING) / OVERSAMPLING

    def distance(x: Array, y: Array) -> Array:
        places = [y * OVERSAMPLING + origin_y, x * OVERSAMPLING + origin_x]
        return ndimage.map_coordinates(field, places, order=1, mode="nearest")

    return Shape(distance)


def paint_letter(canvas: Canvas, shape: Shape, tones: list[Array]) -> None:
    canvas.fill(shape.grown(4.5) | shape.moved(0, 7).grown(4.5), PLUM)
    canvas.fill(shape.moved(0, 7), LETTER_EDGE)
    bevel = canvas.bevel(shape, 13)
    canvas.fill(shape, lit(ramp((canvas.y - 95) / 190, tones), 0.12 * bevel))
    canvas.fill(shape.grown(-6.5).outline(2.2), WHITE, 0.85 * smoothstep(0.3, 0.75, bevel))


def logo() -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, (-14, -12, WIDTH / FIT - 14, HEIGHT / FIT - 12))
    font_file = find_font()
    letters = [
        letter_shape(font_file, letter, size).grown(FATTENING).turned(tilt).moved(x, BASELINE - lift)
        for letter, x, lift, tilt, size in LETTERS
    ]
    candle = next(x for letter, x, *_ in LETTERS if letter == DOTLESS_I)
    fire = flame().scaled(54).moved(candle, 92)

    body = np.max([canvas.mask(shape.grown(OUTLINE)) for shape in [*letters, fire.grown(-5)]], axis=0)
    body = np.maximum(body, ndimage.binary_fill_holes(body > 0.99))
    thickness = np.maximum(body, np.roll(body, 9, axis=0))
    canvas.cover(PLUM, 0.45 * blurred(np.roll(thickness, 8, axis=0), 7))
    canvas.fill(fire.grown(14), FLAME_TONES[2], 0.6, blur=32)
    canvas.cover(PLUM, thickness)
    for index, shape in enumerate(letters):
        paint_letter(canvas, shape, TUMBLE_TONES if index < LETTERS_IN_TUMBLE else WICK_TONES)
    canvas.fill(fire, ramp((canvas.y - 40) / 100, FLAME_TONES))
    canvas.fill(flame().scaled(29).moved(candle, 113), FLAME_HEART, blur=2.5)
    canvas.fill(stroke([(candle, 172), (candle + 1, 132)], 4, 3), PLUM)
    return canvas
