"""Colours are sRGB triples from 0 to 1. A picture is an array of them, and a field has one number a pixel."""

from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Amount = Array | float


def rgb(code: str) -> Array:
    """Reads a colour written as '#rrggbb'."""
    return np.array(list(bytes.fromhex(code.removeprefix("#")))) / 255


WHITE = rgb("#ffffff")


def per_channel(amount: Amount) -> Array:
    """Lets a number or a field multiply a colour or a picture."""
    return np.asarray(amount)[..., np.newaxis]


def mix(start: Array, end: Array, amount: Amount) -> Array:
    return start + (end - start) * per_channel(np.clip(amount, 0, 1))


def ramp(field: Amount, colours: Sequence[Array]) -> Array:
    """Maps 0..1 on to evenly spaced colours."""
    stops = np.linspace(0, 1, len(colours))
    return np.stack([np.interp(field, stops, channel) for channel in np.transpose(colours)], axis=-1)


def smoothstep(start: float, end: float, field: Amount) -> Array:
    """Eases from 0 at start to 1 at end; start may be the greater."""
    amount = np.clip((np.asarray(field) - start) / (end - start), 0, 1)
    return amount * amount * (3 - 2 * amount)


def lit(colour: Array, light: Amount) -> Array:
    """Brightens towards warm and darkens towards cool, as the game's lights do. 0 changes nothing."""
    amount = per_channel(light)
    gain = np.where(amount > 0, (1.0, 0.95, 0.8), (1.0, 0.96, 0.8))
    return np.clip(colour * (1 + amount * gain), 0, 1)
