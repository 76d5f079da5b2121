"""Writes a model as binary glTF, with +Y up.

The bytes depend on the model alone, where Blender's exporter would also stamp its version on them.
"""

import json
import struct
from pathlib import Path
from typing import Any, Sequence

from mathutils import Vector

from modelling.model import Model, Part
from modelling.paint import Material
from modelling.shape import Corner, Face, rounded

Json = dict[str, Any]
Row = tuple[float, ...]

FLOAT, UNSIGNED_SHORT = 5126, 5123
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
ATTRIBUTES = ("POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0")


def write_glb(model: Model, path: Path) -> None:
    """Each part becomes a node, with a primitive for each of its materials."""
    document = _Document()
    names = [part.name for part in model]
    nodes = [document.node(part, model) for part in model]
    roots: list[int] = []
    for index, part in enumerate(model):
        siblings = nodes[names.index(part.parent)].setdefault("children", []) if part.parent else roots
        siblings.append(index)

    description = {
        "asset": {"version": "2.0", "generator": "Tumblewick"},
        "scene": 0,
        "scenes": [{"nodes": roots}],
        "nodes": nodes,
        "meshes": document.meshes,
        "materials": [_describe_material(material) for material in document.materials],
        "accessors": document.accessors,
        "bufferViews": document.views,
        "buffers": [{"byteLength": len(document.data)}],
    }
    text = _padded(json.dumps(description, separators=(",", ":")).encode(), b" ")
    chunks = _chunk(b"JSON", text) + _chunk(b"BIN\0", document.data)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


class _Document:
    def __init__(self) -> None:
        self.meshes: list[Json] = []
        self.materials: list[Material] = []
        self.accessors: list[Json] = []
        self.views: list[Json] = []
        self.data = b""

    def node(self, part: Part, model: Model) -> Json:
        pivot = Vector(part.pivot)
        parent_pivot = next((other.pivot for other in model if other.name == part.parent), (0, 0, 0))
        node: Json = {"name": part.name, "translation": _y_up(pivot - Vector(parent_pivot))}
        by_material: dict[Material, list[Face]] = {}
        for face in part.shape.moved(*-pivot).faces:
            by_material.setdefault(face.material, []).append(face)
        if by_material:
            node["mesh"] = len(self.meshes)
            primitives = [self._primitive(material, faces) for material, faces in by_material.items()]
            self.meshes.append({"name": part.name, "primitives": primitives})
        return node

    def _primitive(self, material: Material, faces: list[Face]) -> Json:
        if material not in self.materials:
            self.materials.append(material)
        has_uvs = any(corner.uv is not None for face in faces for corner in face.corners)
        vertices: dict[tuple[Row, ...], int] = {}
        indices = []
        for face in faces:
            for triangle in face.triangles():
                for index in triangle:
                    vertex = _vertex(face.corners[index], has_uvs)
                    indices.append(vertices.setdefault(vertex, len(vertices)))

        attributes = {name: self._add_attribute(rows) for name, rows in zip(ATTRIBUTES, zip(*vertices))}
        accessor = {"componentType": UNSIGNED_SHORT, "type": "SCALAR", "count": len(indices)}
        index_accessor = self._add(accessor, struct.pack(f"<{len(indices)}H", *indices), INDEX_BUFFER)
        return {"attributes": attributes, "indices": index_accessor,
                "material": self.materials.index(material)}

    def _add_attribute(self, rows: Sequence[Row]) -> int:
        columns = list(zip(*rows))
        accessor = {"componentType": FLOAT, "type": f"VEC{len(columns)}", "count": len(rows),
                    "min": [min(column) for column in columns], "max": [max(column) for column in columns]}
        data = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
        return self._add(accessor, data, VERTEX_BUFFER)

    def _add(self, accessor: Json, data: bytes, target: int) -> int:
        self.accessors.append({"bufferView": len(self.views), **accessor})
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data),
                           "target": target})
        self.data += _padded(data, b"\0")
        return len(self.accessors) - 1


def _vertex(corner: Corner, has_uvs: bool) -> tuple[Row, ...]:
    rows = (_y_up(corner.position), _y_up(corner.normal), rounded((*corner.colour, 1.0)))
    if not has_uvs:
        return rows
    u, v = corner.uv or (0.0, 0.0)
    return (*rows, rounded((u, 1 - v)))


def _describe_material(material: Material) -> Json:
    return {
        "name": material.name,
        "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": material.roughness},
        "emissiveFactor": [material.glow] * 3,
    }


def _y_up(vector: Vector) -> Row:
    return rounded((vector.x, vector.z, -vector.y))


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data
