"""Every model of scenery."""

from models.entry import Entry

SCENERY: dict[str, Entry] = {}
