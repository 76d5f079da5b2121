"""Adds clips, an embedded texture and coloured light to the stock glTF writer."""

from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from mathutils import Matrix, Quaternion, Vector

from modelling.glb import Document, Json, Row, y_up
from modelling.model import Model
from modelling.paint import WHITE, Colour, Material, shade
from modelling.shape import rounded
from sample_mod.motion import Clip

KEYS_PER_SECOND = 30
LINEAR, LINEAR_MIPMAP_LINEAR = 9729, 9987


@dataclass(frozen=True)
class Finish(Material):
    """A material that glows in its own colour, and so looks right in any viewer."""

    colour: Colour = WHITE
    is_textured: bool = False


class AnimatedDocument(Document):
    def __init__(self, clips: Sequence[Clip], png: bytes | None = None) -> None:
        super().__init__()
        self.clips = clips
        self.png = png

    def describe(self, model: Model) -> Json:
        description = super().describe(model)
        if self.clips:
            description["animations"] = [self._animation(clip, description["nodes"]) for clip in self.clips]
        if self.png:
            description["images"] = [{"bufferView": self.add_view(self.png), "mimeType": "image/png"}]
            description["samplers"] = [{"magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR}]
            description["textures"] = [{"source": 0, "sampler": 0}]
        return description

    def describe_material(self, material: Material) -> Json:
        description = super().describe_material(material)
        if isinstance(material, Finish):
            description["emissiveFactor"] = rounded(shade(material.colour, material.glow))
            surface = description["pbrMetallicRoughness"]
            surface["baseColorFactor"] = rounded((*material.colour, 1.0))
            if material.is_textured:
                surface["baseColorTexture"] = {"index": 0}
        return description

    def _animation(self, clip: Clip, nodes: list[Json]) -> Json:
        """Keys every part that any clip moves, so that no clip inherits a pose from the one before."""
        moving = {name for other in self.clips for name in other.pose(0)}
        steps = round(clip.seconds * KEYS_PER_SECOND)
        poses = [clip.pose(step / steps) for step in range(steps + 1)]
        times = self.add_rows([rounded([clip.seconds * step / steps]) for step in range(steps + 1)])
        channels: list[Json] = []
        samplers: list[Json] = []
        for index, node in enumerate(nodes):
            if node["name"] not in moving:
                continue
            moves = [pose.get(node["name"], Matrix()) for pose in poses]
            tracks = {"translation": _translations(moves, node["translation"]), "rotation": _rotations(moves)}
            for path, rows in tracks.items():
                channels.append({"sampler": len(samplers), "target": {"node": index, "path": path}})
                samplers.append({"input": times, "output": self.add_rows(rows), "interpolation": "LINEAR"})
        return {"name": clip.name, "channels": channels, "samplers": samplers}


def write_rigid_glb(model: Model, clips: Sequence[Clip], path: Path) -> None:
    document = AnimatedDocument(clips)
    document.write(document.describe(model), path)


def _translations(moves: list[Matrix], rest: Row) -> list[Row]:
    return [rounded(Vector(rest) + Vector(y_up(move.translation))) for move in moves]


def _rotations(moves: list[Matrix]) -> list[Row]:
    rows = []
    previous = Quaternion()
    for move in moves:
        turn = move.to_quaternion()
        # Of the two quaternions for a turn, the one nearer the last key blends the short way round.
        if turn.dot(previous) < 0:
            turn.negate()
        rows.append(y_up(Vector((turn.x, turn.y, turn.z))) + rounded([turn.w]))
        previous = turn
    return rows
