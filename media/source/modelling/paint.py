"""Colours, which are linear RGB, and materials."""

from dataclasses import dataclass
from typing import Callable

from mathutils import Vector

Colour = tuple[float, float, float]
# A paint is one colour, or a function from a position to a colour.
Paint = Colour | Callable[[Vector], Colour]

WHITE: Colour = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class Material:
    """The engine colours a material whose name starts with "tint". Glow is the share drawn unlit."""

    name: str
    roughness: float = 0.85
    glow: float = 0.0

    @property
    def takes_tint(self) -> bool:
        return self.name.startswith("tint")


MATTE = Material("matte")
GLOSSY = Material("glossy", roughness=0.35)
GLOW = Material("glow", glow=1.0)
TINT = Material("tint", roughness=0.55)
TINT_GLOW = Material("tint_glow", roughness=0.55, glow=0.7)


def rgb(code: int) -> Colour:
    """The linear colour for an sRGB code such as 0xFFAA33."""
    def linear(byte: int) -> float:
        level = byte / 255
        return level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4

    return linear(code >> 16), linear(code >> 8 & 0xFF), linear(code & 0xFF)


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    amount = min(max(amount, 0.0), 1.0)
    red, green, blue = (start + (end - start) * amount for start, end in zip(first, second))
    return red, green, blue


def shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(channel * factor, 1.0) for channel in colour)
    return red, green, blue


def gradient(low: Colour, high: Colour, start: float, end: float, axis: int = 2) -> Paint:
    """Fades from low to high between two coordinates on an axis (by default, two heights)."""
    return lambda position: mix(low, high, (position[axis] - start) / (end - start))


def radial(inner: Colour, outer: Colour, radius: float, centre: tuple[float, ...] = (0, 0, 0)) -> Paint:
    return lambda position: mix(inner, outer, (position - Vector(centre)).length / radius)
