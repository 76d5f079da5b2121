"""The list of effects. A function marked with `@effect` becomes the sound of the same name."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from synthesis.family import Random
from synthesis.signals import Signal

Recipe = Callable[[Random], Signal]


class Level(Enum):
    """The loudness of an effect's loudest 200 ms, in LUFS. The more often it plays, the quieter it is."""

    FAINT = -31
    SOFT = -25
    CLEAR = -21
    PROMINENT = -18


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: Level
    loops: bool


EFFECTS: dict[str, Effect] = {}


def effect(level: Level, loops: bool = False) -> Callable[[Recipe], Recipe]:
    def register(recipe: Recipe) -> Recipe:
        if recipe.__name__ in EFFECTS:
            raise ValueError(f"two effects are named {recipe.__name__}")
        EFFECTS[recipe.__name__] = Effect(recipe, level, loops)
        return recipe
    return register
