import importlib

from sounds.catalogue import EFFECTS
from sounds.finish import CEILING, QUALITY, finished, finished_loop
from synthesis.family import random_for, requested_files
from synthesis.ogg import write_ogg

TOPICS = ["ambience", "boards", "boxes", "cards", "decks", "doors", "fire", "floors", "heroes", "interface",
          "jingles", "machines", "monsters", "pickups", "triggers", "weather"]


def main() -> None:
    for topic in TOPICS:
        importlib.import_module(f"sounds.{topic}")
    for name, path in requested_files("sounds", EFFECTS).items():
        effect = EFFECTS[name]
        finish = finished_loop if effect.loops else finished
        signal = finish(effect.recipe(random_for(name)), effect.level.value)
        write_ogg(path, signal, QUALITY, CEILING)


if __name__ == "__main__":
    main()
