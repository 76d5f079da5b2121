"""Lists the cards' pictures. Each is painted 200 units high, with the origin in its middle."""

from functools import partial
from typing import Callable

from painting.canvas import Canvas
from textures.cards import (armoury, beasts, birds, fire_spells, guardians, night_creatures, opponents,
                            provisions, weather_spells)
from textures.cards.hero_portraits import SETTINGS, hero_portrait

Painter = Callable[[Canvas], None]

CARD_SIZE = (288, 192)
PORTRAIT_SIZE = (224, 224)
HALF_HEIGHT = 100

CREATURES = beasts.CARDS + birds.CARDS + guardians.CARDS + night_creatures.CARDS
SPELLS = armoury.CARDS + fire_spells.CARDS + provisions.CARDS + weather_spells.CARDS


def picture(paint: Painter, size: tuple[int, int]) -> Canvas:
    width, height = size
    half_width = HALF_HEIGHT * width / height
    canvas = Canvas.blank(width, height, (-half_width, -HALF_HEIGHT, half_width, HALF_HEIGHT))
    paint(canvas)
    return canvas


CARD_PICTURES: dict[str, Callable[[], Canvas]] = {
    **{paint.__name__: partial(picture, paint, CARD_SIZE) for paint in CREATURES + SPELLS},
    **{paint.__name__: partial(picture, paint, PORTRAIT_SIZE) for paint in opponents.PORTRAITS},
    **{name: partial(picture, partial(hero_portrait, name), PORTRAIT_SIZE) for name in SETTINGS},
}
