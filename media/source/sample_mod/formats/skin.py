"""Writes a model as one skinned mesh, with a joint for each of its parts."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Callable, Mapping, Sequence

from mathutils import Matrix, Vector

from modelling.glb import Row, y_up
from modelling.model import Model, Part
from modelling.shape import Corner, Shape, join, rounded
from sample_mod.formats.gltf import AnimatedDocument
from sample_mod.motion import Clip

# Weights in such steps are exact as floats, so they add up to exactly 1.
WEIGHT_STEPS = 64


@dataclass(frozen=True)
class Bend:
    """Makes a part flexible: `share` says how much a point of it follows another part instead."""

    anchor: str
    share: Callable[[Vector], float]


@dataclass(frozen=True)
class _BoundCorner(Corner):
    joints: Row = ()
    weights: Row = ()


class _SkinnedDocument(AnimatedDocument):
    def vertex(self, corner: Corner, has_uvs: bool) -> dict[str, Row]:
        assert isinstance(corner, _BoundCorner)
        return super().vertex(corner, has_uvs) | {"JOINTS_0": corner.joints, "WEIGHTS_0": corner.weights}


def write_skinned_glb(model: Model, bends: Mapping[str, Bend], clips: Sequence[Clip], png: bytes,
                      path: Path) -> None:
    """The model's first part is the root of all the others."""
    names = [part.name for part in model]
    skin = join(part.shape.with_corners(partial(_bound, names, part.name, bends.get(part.name)))
                for part in model)
    joints = [replace(part, shape=Shape()) for part in model]

    document = _SkinnedDocument(clips, png)
    description = document.describe([*joints, Part(path.stem, skin)])
    description["nodes"][-1]["skin"] = 0
    inverse_binds = document.add_rows([_inverse_bind(joint) for joint in joints])
    description["skins"] = [{"name": "skeleton", "skeleton": 0, "joints": list(range(len(joints))),
                             "inverseBindMatrices": inverse_binds}]
    document.write(description, path)


def _bound(names: list[str], owner: str, bend: Bend | None, corner: Corner) -> Corner:
    influences = [(1.0, names.index(owner))]
    if bend:
        share = round(bend.share(corner.position) * WEIGHT_STEPS) / WEIGHT_STEPS
        influences = [(1 - share, names.index(owner)), (share, names.index(bend.anchor))]
    used = sorted(((weight, joint) for weight, joint in influences if weight > 0), reverse=True)
    weights, joints = zip(*used, *[(0.0, 0)] * (4 - len(used)))
    return _BoundCorner(corner.position, corner.normal, corner.colour, corner.uv, joints, weights)


def _inverse_bind(joint: Part) -> Row:
    matrix = Matrix.Translation(y_up(-Vector(joint.pivot)))
    return rounded(value for column in matrix.col for value in column)
