"""A snowman in a bobble hat."""

from modelling.model import Model, Part
from modelling.outlines import arc, rectangle
from modelling.paint import gradient, rgb
from modelling.shape import SMOOTH, Shape, join
from modelling.solids import lathe, sheet, sphere, tube
from models.details import rivet
from models.palette import IRON
from models.scenery.colours import BRIGHT, IVORY, SNOW, SNOW_SHADE, TIMBER, VERDIGRIS
from models.scenery.forms import between

WOOL = rgb(0xC9544F)
CARROT = rgb(0xF08A35)
HEAD_RADIUS, HEAD_HEIGHT = 0.21, 1.02
CHEST_RADIUS, CHEST_HEIGHT = 0.28, 0.66


def snowman() -> Model:
    snow = _ball(0.39, -40, 55).moved(z=0.25) + _ball(CHEST_RADIUS, -35, 60).moved(z=CHEST_HEIGHT)
    buttons = join(_on_ball(rivet(0.035, IRON), CHEST_RADIUS, 0, rise) for rise in (-5, 18))
    buttons = buttons.moved(z=CHEST_HEIGHT) + _on_ball(rivet(0.035, IRON), 0.39, 0, 20).moved(z=0.25)
    scarf = lathe([(0.21, 0.8), (0.235, 0.86), (0.16, 0.92)], 10, SMOOTH)
    scarf += _on_ball(sheet(rectangle(0.1, 0.26), 0.025), CHEST_RADIUS, 38, 18).moved(z=CHEST_HEIGHT)
    twig = tube([(0.24, 0, 0.72), (0.42, -0.02, 0.82), (0.52, -0.02, 0.98)], [0.028, 0.024, 0.012], sides=3)
    twig += tube([(0.42, -0.02, 0.82), (0.56, -0.05, 0.83)], [0.022, 0.012], sides=3)
    body = snow + buttons + scarf.painted(WOOL) + twig.painted(TIMBER).mirrored()
    return [Part("body", body + _head().moved(z=HEAD_HEIGHT))]


def _head() -> Shape:
    eyes = _on_ball(rivet(0.034, IRON), HEAD_RADIUS, 24, 32).mirrored()
    nose = _on_ball(lathe([(0.042, 0), (0, 0.2)], 5, SMOOTH).painted(CARROT), HEAD_RADIUS, 0, 14)
    hat = lathe([(0.17, 0), (0.165, 0.06), (0.14, 0.065), (0.1, 0.16), (0, 0.2)], 8).painted(VERDIGRIS)
    hat = hat.painted(WOOL, where=between(0, 0.065)) + sphere(0.055, 5, 3).moved(z=0.23).painted(IVORY)
    return _ball(HEAD_RADIUS, -40, 75) + eyes + nose + hat.moved(z=0.13).turned(x=-24, y=10)


def _ball(radius: float, start: float, end: float) -> Shape:
    """Only the belt between two latitudes, since its neighbours hide the rest."""
    ball = lathe(arc(radius, start, end, 4), 10, SMOOTH)
    return ball.painted(gradient(SNOW_SHADE, SNOW, -radius * 0.6, radius * 0.4), BRIGHT)


def _on_ball(shape: Shape, radius: float, bearing: float, elevation: float) -> Shape:
    return shape.moved(z=radius * 0.97).turned(x=90 - elevation, z=bearing)
