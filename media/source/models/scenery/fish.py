"""A koi. The water is opaque, so only what lies above its surface is modelled."""

from modelling.model import Model, Part
from modelling.paint import Material, gradient, rgb
from modelling.shape import SMOOTH, Face, mesh
from modelling.solids import loft, sheet
from models.details import rivet
from models.palette import CREAM, INK

ORANGE = rgb(0xFF6A24)
FIN = rgb(0xFFC58A)
SCALES = Material("scales", roughness=0.3, glow=0.35)
# Place along the fish, half width and height, from nose to tail.
SECTIONS = [(-0.275, 0.0, 0.005), (-0.255, 0.042, 0.025), (-0.2, 0.072, 0.048), (-0.13, 0.086, 0.06),
            (-0.06, 0.082, 0.06), (0.01, 0.064, 0.05), (0.07, 0.042, 0.038), (0.13, 0.018, 0.024)]
ARCH = [(-1, 0), (-0.75, 0.7), (0, 1), (0.75, 0.7), (1, 0)]
TAIL_ROOT = (0, 0.11, 0)
FIN_HEIGHT = 0.014


def fish() -> Model:
    rings = [[(across * width, y, up * height) for across, up in ARCH] for y, width, height in SECTIONS]
    back = loft(rings, SMOOTH).without_underside().smoothed(SMOOTH)
    back = back.painted(CREAM, SCALES).painted(ORANGE, SCALES, where=_is_patch)
    eyes = rivet(0.017, INK).turned(y=35).moved(0.044, -0.215, 0.032).mirrored()
    flipper = sheet([(0.06, -0.17), (0.14, -0.15), (0.18, -0.08), (0.13, -0.06), (0.06, -0.1)], FIN_HEIGHT)
    flipper += sheet([(0.04, 0.0), (0.11, 0.05), (0.08, 0.08), (0.03, 0.05)], FIN_HEIGHT)
    fins = flipper.painted(gradient(ORANGE, FIN, 0.04, 0.15, axis=0), SCALES).mirrored()
    dorsal = mesh([[(0.014, -0.12, 0.05), (0.012, 0.04, 0.038), (0, 0.02, 0.09), (0, -0.06, 0.11)]])
    fins += dorsal.mirrored().painted(gradient(ORANGE, FIN, 0.05, 0.11), SCALES)

    root, fork = (0, 0.09, 0.034), (0, 0.215, 0.024)
    rim = [(0.02, 0.1, FIN_HEIGHT), (0.08, 0.18, FIN_HEIGHT), (0.105, 0.275, FIN_HEIGHT),
           (0.045, 0.255, FIN_HEIGHT), fork]
    lobe = mesh([[root, start, end] for start, end in zip(rim, rim[1:])], SMOOTH)
    tail = lobe.mirrored().painted(gradient(ORANGE, FIN, 0.15, 0.3, axis=1), SCALES)
    return [Part("body", back + eyes + fins), Part("tail", tail, TAIL_ROOT, "body")]


def _is_patch(face: Face) -> bool:
    x, y, _ = face.centre
    is_on_head = -0.26 < y < -0.13 and abs(x) < 0.055
    is_on_back = y > (-0.06 if x > 0 else 0.01)
    return bool(is_on_head or is_on_back)
