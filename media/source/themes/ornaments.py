"""Small solids from which several themes make their props and trim."""

from typing import Callable

from modelling.outlines import Outline, circle, polar, rectangle
from modelling.paint import MATTE, Colour, Material, gradient, shade
from modelling.shape import FLAT, SMOOTH, Shape, join
from modelling.solids import at_height, extrude, lathe, loft, sheet, tube
from painting.noise import Random, seeded
from themes.plants import blade

CRYSTAL = Material("crystal", roughness=0.3, glow=0.45)


def on_both_sides(case: str, south: Shape) -> Shape:
    """The trim for a straight quarter, from that for the south one. The other cases get none."""
    return {"south": south, "east": south.scaled(x=-1).turned(z=90)}.get(case, Shape())


def block(width: float, depth: float, height: float, taper: float = 1.0) -> Shape:
    """Stands on the origin, with no underside. Its top is `taper` times as wide as its foot."""
    foot, top = rectangle(width, depth), rectangle(width * taper, depth * taper)
    return loft([at_height(foot, 0), at_height(top, height)], FLAT, top=True)


def plinth(radius: float, height: float, colour: Colour) -> Shape:
    """Eight-sided, so that it sits as well on a wall however the game turns its prop."""
    drum = lathe([(radius, 0), (radius * 0.94, height)], 8, FLAT) + sheet(circle(radius * 0.94, 8), height)
    return drum.turned(z=22.5).painted(colour)


def propped(shape: Shape, lean: float) -> Shape:
    """Leans a shape back, so that the camera sees its front and not only its top."""
    return shape.turned(x=-lean)


def cutout(outline: Outline, thickness: float) -> Shape:
    """An outline stood upright, facing south."""
    slab = extrude(outline, thickness, bottom=True).moved(z=-thickness / 2)
    return slab.turned(x=90).without_underside(0.99)


def decal(outline: Outline, colour: Colour, material: Material = MATTE) -> Shape:
    """One polygon, facing south."""
    return sheet(outline).turned(x=90).painted(colour, material)


def two_sided(shape: Shape) -> Shape:
    return shape + shape.inside_out()


def rock(random: Random, radius: float, height: float, sides: int = 5, taper: float = 0.62) -> Shape:
    """Angular, with a sloping top."""
    start = random.uniform(0, 360)
    angles = [start + 360 * (side + random.uniform(-0.2, 0.2)) / sides for side in range(sides)]
    foot = [(*polar(radius, angle), 0.0) for angle in angles]
    slope = random.uniform(0.15, 0.4)
    crown = [polar(radius * taper * random.uniform(0.8, 1.15), angle) for angle in angles]
    return loft([foot, [(x, y, height + slope * x) for x, y in crown]], FLAT, top=True)


def spike(radius: float, height: float, sides: int = 4) -> Shape:
    return lathe([(radius, 0), (0, height)], sides, FLAT)


def crystal(height: float, low: Colour, high: Colour, sides: int = 5) -> Shape:
    shape = lathe([(height * 0.14, -0.04), (height * 0.22, height * 0.68), (0, height)], sides, FLAT)
    return shape.painted(gradient(low, high, 0, height), CRYSTAL)


def splayed(shape: Shape, count: int, lean: float, spread: float) -> Shape:
    """One upright copy in a ring of smaller ones that lean outward."""
    leaning = shape.turned(x=-lean)
    shares = (index / count for index in range(count))
    ring = (leaning.resized(0.8 - 0.3 * share).moved(y=spread).turned(z=50 + 360 * share) for share in shares)
    return shape + join(ring)


def mushroom(radius: float, height: float, cap: Colour, stalk: Colour, material: Material = MATTE) -> Shape:
    hood = lathe([(radius, 0), (radius * 0.65, radius * 0.6), (0, radius * 0.85)], 6, SMOOTH)
    hood = hood.painted(gradient(shade(cap, 0.55), cap, 0, radius * 0.7), material)
    return tube([(0, 0, -0.03), (0, 0, height)], radius * 0.3, 4).painted(stalk) + hood.moved(z=height)


def fronds(length: float, width: float, count: int, base: Colour, tip: Colour) -> Shape:
    """A rosette of leaves in two tiers."""
    lower = blade(length, width, length * 0.3).around(count)
    upper = blade(length * 0.6, width * 0.8, length * 0.7).turned(z=25).around(count // 2 + 1)
    return (lower + upper).painted(gradient(base, tip, 0, length * 0.5))


def chippings(colour: Colour) -> Callable[[], Shape]:
    def prop() -> Shape:
        random = seeded("chippings")
        pair = rock(random, 0.055, 0.035).moved(-0.03) + rock(random, 0.035, 0.025).moved(0.06)
        return pair.painted(colour)

    return prop


def weed(base: Colour, tip: Colour) -> Callable[[], Shape]:
    return lambda: fronds(0.095, 0.018, 5, base, tip)


def litter(colour: Colour) -> Callable[[], Shape]:
    """Fallen leaves or petals."""
    scrap = blade(0.07, 0.024, 0.012).moved(y=0.015, z=0.004).painted(colour)
    return lambda: join(scrap.turned(z=angle) for angle in (0, 100, 215))
