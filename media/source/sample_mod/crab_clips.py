"""How the crab moves."""

from functools import partial

from modelling.model import Model
from sample_mod.crab import LEGS
from sample_mod.motion import SIDES, Clip, Pose, arch, ease, grounded, move, progress, swing

LANDING = 0.55


def clips(model: Model) -> list[Clip]:
    return [Clip("idle", 1.6, _idle), Clip("walk", 0.6, _walk), Clip("die", 0.9, partial(_die, model))]


def _claw(name: str, raised: float, gape: float) -> Pose:
    """A gape of 0 is shut, and 1 wide open."""
    return {f"claw_{name}": move(x=-raised), f"thumb_{name}": move(z=SIDES[name] * (14 - 34 * gape))}


def _idle(time: float) -> Pose:
    pose = {
        "body": move(y=3 * swing(time), shift=(0, 0, 0.008 * swing(2 * time))),
        "eyes": move(z=12 * swing(time)),
        "key": move(z=-360 * time),
    }
    for name, start in (("left", 0.05), ("right", 0.55)):
        snaps = arch(time, start + 0.1, start + 0.2) + arch(time, start + 0.22, start + 0.32)
        threat = ease(time, start, start + 0.12) - ease(time, start + 0.3, start + 0.44)
        pose |= _claw(name, 18 * threat, 0.6 + 0.4 * threat - snaps)
    return pose


def _walk(time: float) -> Pose:
    """Three legs are always on the floor, and each takes two steps."""
    pose = {
        "body": move(y=4 * swing(2 * time), z=4 * swing(time), shift=(0, 0, 0.012 * swing(4 * time))),
        "eyes": move(y=-6 * swing(2 * time - 0.1)),
        "key": move(z=-360 * time),
    }
    for name, side in SIDES.items():
        pose |= _claw(name, 6 + 9 * side * swing(time), 0.5 + 0.5 * side * swing(2 * time))
        for index in range(len(LEGS)):
            step = 2 * time + index / 2 + side / 4
            lift = max(swing(step + 0.25), 0)
            pose[f"leg{index}_{name}"] = move(z=-side * 17 * swing(step), shift=(0, 0, 0.055 * lift))
    return pose


def _die(model: Model, time: float) -> Pose:
    """It springs up, lands on its back, kicks, and curls up its legs."""
    flip = ease(time, 0.03, LANDING)
    curl = ease(time, 0.4, 1)
    kick = arch(time, 0.2, 1)
    pose = {
        "root": move(y=180 * flip + 12 * swing(progress(time, LANDING, 1)) * (1 - curl)),
        "eyes": move(x=95 * flip, shift=(0, -0.1 * flip, 0)),
        "key": move(z=540 * flip, shift=(0, 0, -0.22 * flip)),
    }
    for name, side in SIDES.items():
        pose |= _claw(name, 8 * flip, 0.4 + 0.6 * flip)
        for index in range(len(LEGS)):
            twitch = 14 * kick * swing(5 * time + index / 3)
            pose[f"leg{index}_{name}"] = move(y=side * (38 * curl + twitch))
    return grounded(model, pose, 0.25 * arch(time, 0, LANDING) + 0.03 * arch(time, LANDING, 0.72))
