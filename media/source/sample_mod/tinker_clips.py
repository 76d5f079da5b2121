"""How the tinker moves."""

from functools import partial
from math import radians

from mathutils import Matrix, Vector

from modelling.model import Model
from sample_mod.motion import SIDES, Clip, Pose, arch, ease, grounded, move, progress, swing
from sample_mod.tinker import GAZE, KEY_AXIS

SINK = 0.035
LANDING = 0.74


def clips(model: Model) -> list[Clip]:
    return [Clip("idle", 2, _idle), Clip("walk", 0.6, _walk), Clip("push", 0.8, _push),
            Clip("die", 0.9, partial(_die, model)), Clip("cheer", 0.8, _cheer)]


def _key(turns: float) -> Matrix:
    return Matrix.Rotation(radians(360 * turns), 4, KEY_AXIS)


def _sunk(share: float) -> Matrix:
    """Draws a feature into the head, which uncovers the one printed there."""
    return move(shift=move(x=-GAZE) @ Vector((0, SINK * share, 0)))


def _feet(time: float, stride: float, behind: float = 0) -> Pose:
    """Each foot slides back along the floor for half the cycle, and is carried forward for the rest."""
    pose = {}
    for name, side in SIDES.items():
        lift = max(side * swing(time + 0.25), 0)
        shift = (0, behind - stride * side * swing(time), 0.06 * lift)
        pose[f"foot_{name}"] = move(x=-18 * lift, shift=shift)
    return pose


def _idle(time: float) -> Pose:
    blink = ease(time, 0.68, 0.71) - ease(time, 0.76, 0.79)
    pose = {
        "body": move(y=2.5 * swing(time), shift=(0, 0, 0.006 * swing(2 * time))),
        "head": move(y=4 * swing(time - 0.1), z=13 * swing(time)),
        "eyes": _sunk(blink),
        "aerial": move(y=14 * swing(2 * time - 0.2)),
        "key": _key(time - 0.02 * swing(8 * time)),
    }
    for name, side in SIDES.items():
        pose[f"arm_{name}"] = move(y=-side * 5 * swing(2 * time - 0.1))
        pose[f"forearm_{name}"] = move(x=-18 - 8 * swing(2 * time - 0.2))
    return pose


def _walk(time: float) -> Pose:
    step, rock = swing(time), swing(time + 0.25)
    pose = _feet(time, stride=0.12) | {
        "body": move(x=4, y=-7 * rock, z=7 * step, shift=(0, 0, 0.03 * rock ** 2)),
        "head": move(x=-4, y=5 * swing(time + 0.15), z=-5 * step),
        "aerial": move(x=-12, y=24 * step),
        "key": _key(time),
    }
    for name, side in SIDES.items():
        pose[f"arm_{name}"] = move(x=48 * side * step)
        pose[f"forearm_{name}"] = move(x=-30 + 18 * side * swing(time - 0.1))
    return pose


def _push(time: float) -> Pose:
    heave = swing(2 * time)
    pose = _feet(time, stride=0.085, behind=0.1) | {
        "body": move(x=21 + 2 * heave, y=-3 * swing(time + 0.25), shift=(0, 0.02, 0.025 + 0.008 * heave)),
        "head": move(x=-22, y=3 * swing(time), shift=(0, 0.02, 0)),
        "aerial": move(x=-15 + 14 * swing(2 * time - 0.2)),
        "key": _key(time),
    }
    for name, side in SIDES.items():
        pose[f"arm_{name}"] = move(x=-100 - 2 * heave, z=-side * 32, shift=(side * 0.02, -0.04, 0))
        pose[f"forearm_{name}"] = move(y=-side * 14, shift=(side * 0.02, 0, -0.03))
    return pose


def _cheer(time: float) -> Pose:
    leap = arch(time, 0, 0.7)
    crouch = arch(time, 0.7, 1)
    pose = {
        "root": move(shift=(0, 0, 0.2 * leap)),
        "body": move(x=6 * crouch - 7 * leap, shift=(0, 0, 0.02 * leap - 0.035 * crouch)),
        "head": move(x=-7 * leap, y=7 * swing(time)),
        "aerial": move(y=26 * swing(2 * time)),
        "key": _key(2 * time),
    }
    for name, side in SIDES.items():
        raised = 52 + 30 * leap - 20 * crouch
        pose[f"arm_{name}"] = move(y=-side * raised, z=-side * 25, shift=(side * 0.03, -0.02, 0))
        pose[f"forearm_{name}"] = move(y=-side * (28 + 18 * swing(3 * time)), shift=(side * 0.02, 0, -0.02))
        pose[f"foot_{name}"] = move(x=22 * leap, y=-side * 18 * leap, shift=(side * 0.04 * leap, 0, 0))
    return pose


def _die(model: Model, time: float) -> Pose:
    """The key runs down, the tinker nods off, and it falls on its side within its own cell."""
    droop = ease(time, 0.05, 0.4) - ease(time, 0.45, 0.8)
    fall = progress(time, 0.36, LANDING) ** 2
    bounce = arch(time, LANDING, 0.92)
    tipping = move(y=86 * fall - 7 * bounce - 8 * arch(time, 0.1, 0.45), shift=(-0.44 * fall, 0, 0))
    pose = {
        "root": tipping @ move(z=-24 * fall),
        "body": move(x=12 * droop, shift=(0, 0, -0.025 * droop)),
        "head": move(x=16 * droop, y=8 * fall, z=-22 * fall),
        "eyes": _sunk(ease(time, 0.2, 0.3)),
        "smile": _sunk(ease(time, 0.05, 0.15)),
        "aerial": move(x=45 * droop, y=35 * fall - 60 * bounce),
        "key": _key(0.8 * (1 - progress(time, 0.6, 0) ** 2)),
        "arm_left": move(x=-85 * fall, y=18 * droop, z=-40 * fall),
        "arm_right": move(x=-25 * fall, y=-18 * droop + 45 * arch(time, 0.45, 1)),
        "foot_right": move(x=-30 * fall, shift=(-0.03 * fall, -0.05 * fall, 0)),
    }
    return grounded(model, pose, 0.03 * bounce)
