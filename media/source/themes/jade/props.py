"""Ornaments for the roofs. Each has a narrow foot, to stand on the ridge."""

from functools import partial

from modelling.paint import Colour, gradient, rgb, shade
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import lathe, tube
from themes.ornaments import chippings, fronds, litter, spike, splayed, weed
from themes.plants import blade

LACQUER, IVORY, BARK = rgb(0xE0443A), rgb(0xFFF4DC), rgb(0x5C4038)
BLOSSOM, PETAL_TIP, PINE = rgb(0xFF9CBC), rgb(0xFFF0F4), rgb(0xB4DC70)
BAMBOO_LOW, BAMBOO_HIGH, PEBBLE = rgb(0x6CA83C), rgb(0xD0E880), rgb(0xA4B0A8)


def pagoda() -> Shape:
    """Six-sided and red, or from above it passes for a sign."""
    roof = lathe([(0.25, 0.17), (0.12, 0.19), (0, 0.27)], 6, FLAT).painted(LACQUER)
    storey = lathe([(0.15, 0), (0.15, 0.18)], 6, FLAT).painted(IVORY) + roof
    tiers = join(storey.resized(size).moved(z=base) for size, base in ((1, 0), (0.8, 0.22), (0.6, 0.4)))
    return (tiers + spike(0.03, 0.24).moved(z=0.53).painted(IVORY)).turned(x=-14)


def bonsai(foliage: Colour) -> Shape:
    bends = [(0, 0, -0.02), (0.07, 0, 0.14), (-0.05, 0.02, 0.26), (0, 0.05, 0.4)]
    trunk = tube(bends, (0.06, 0.04, 0.03, 0.02), 4)
    cloud = lathe([(0.11, -0.03), (0.19, 0.02), (0.11, 0.07), (0, 0.08)], 6, SMOOTH).scaled(y=0.75)
    cloud = cloud.painted(gradient(shade(foliage, 0.5), foliage, -0.02, 0.08))
    places = ((0.02, 0.08, 0.42, 1.0), (-0.17, -0.01, 0.27, 0.85), (0.18, -0.03, 0.2, 0.75))
    return trunk.painted(BARK) + join(cloud.resized(size).moved(x, y, z) for x, y, z, size in places)


def bamboo() -> Shape:
    cane = tube([(0, 0, -0.05), (0, 0, 0.55)], 0.03, 4) + blade(0.22, 0.035, 0.04).around(4).moved(z=0.55)
    cane += blade(0.2, 0.03, 0.05).turned(z=40).around(3).moved(z=0.32)
    return splayed(cane, 3, 16, 0.05).painted(gradient(BAMBOO_LOW, BAMBOO_HIGH, 0, 0.5))


def crane() -> Shape:
    spine = [(-0.28, 0, 0.2), (-0.08, 0, 0.27), (0.06, 0, 0.3), (0.12, 0, 0.38)]
    body = tube(spine, (0, 0.1, 0.08, 0.028), 5)
    neck = tube([(0.11, 0, 0.36), (0.08, 0, 0.52), (0.14, 0, 0.58)], (0.028, 0.026, 0.045), 4, capped=True)
    beak = tube([(0.14, 0, 0.58), (0.3, 0, 0.55)], (0.035, 0), 3).painted(LACQUER)
    legs = tube([(0.02, 0, 0), (0.02, 0, 0.24)], 0.013, 3).mirrored().painted(BARK)
    wings = blade(0.34, 0.1, 0.14).turned(z=15).around(2).moved(-0.04, 0, 0.3)
    return (body + neck + wings).painted(IVORY) + beak + legs


def lotus() -> Shape:
    return fronds(0.27, 0.085, 8, BLOSSOM, PETAL_TIP).moved(z=0.03)


ON_WALLS = (pagoda, partial(bonsai, BLOSSOM), bamboo, crane, lotus, partial(bonsai, PINE))
ON_FLOORS = (litter(BLOSSOM), chippings(PEBBLE), weed(BAMBOO_LOW, BAMBOO_HIGH))
