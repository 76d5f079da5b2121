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
PACKING = {FLOAT: "f", UNSIGNED_SHORT: "H"}
ROW_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
# The attributes that are not made of floats.
COMPONENTS = {"JOINTS_0": UNSIGNED_SHORT}


def write_glb(model: Model, path: Path) -> None:
    document = Document()
    document.write(document.describe(model), path)


class Document:
    """Gathers one file's data. A subclass can add to the description, its vertices and its materials."""

    def __init__(self) -> None:
        self.meshes: list[Json] = []
        self.materials: list[Material] = []
        self.accessors: list[Json] = []
        self.views: list[Json] = []
        self.data = b""

    def describe(self, model: Model) -> Json:
        """Each part becomes the node of the same index, with a primitive for each of its materials."""
        names = [part.name for part in model]
        nodes = [self._node(part, model) for part in model]
        roots: list[int] = []
        for index, part in enumerate(model):
            siblings = nodes[names.index(part.parent)].setdefault("children", []) if part.parent else roots
            siblings.append(index)

        return {
            "asset": {"version": "2.0", "generator": "Tumblewick"},
            "scene": 0,
            "scenes": [{"nodes": roots}],
            "nodes": nodes,
            "meshes": self.meshes,
            "materials": [self.describe_material(material) for material in self.materials],
        }

    def write(self, description: Json, path: Path) -> None:
        storage = {"accessors": self.accessors, "bufferViews": self.views,
                   "buffers": [{"byteLength": len(self.data)}]}
        text = _padded(json.dumps(description | storage, separators=(",", ":")).encode(), b" ")
        chunks = _chunk(b"JSON", text) + _chunk(b"BIN\0", self.data)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)

    def describe_material(self, material: Material) -> Json:
        return {
            "name": material.name,
            "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": material.roughness},
            "emissiveFactor": [material.glow] * 3,
        }

    def vertex(self, corner: Corner, has_uvs: bool) -> dict[str, Row]:
        rows = {"POSITION": y_up(corner.position), "NORMAL": y_up(corner.normal),
                "COLOR_0": rounded((*corner.colour, 1.0))}
        if has_uvs:
            u, v = corner.uv or (0.0, 0.0)
            rows["TEXCOORD_0"] = rounded((u, 1 - v))
        return rows

    def add_rows(self, rows: Sequence[Row], target: int | None = None, component: int = FLOAT) -> int:
        """Returns the index of their accessor."""
        columns = list(zip(*rows))
        accessor = {"componentType": component, "type": ROW_TYPES[len(columns)], "count": len(rows),
                    "min": [min(column) for column in columns], "max": [max(column) for column in columns]}
        data = b"".join(struct.pack(f"<{len(row)}{PACKING[component]}", *row) for row in rows)
        return self._add(accessor, data, target)

    def add_view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.views.append(view if target is None else {**view, "target": target})
        self.data += _padded(data, b"\0")
        return len(self.views) - 1

    def _node(self, part: Part, model: Model) -> Json:
        pivot = Vector(part.pivot)
        parent_pivot = next((other.pivot for other in model if other.name == part.parent), (0, 0, 0))
        node: Json = {"name": part.name, "translation": y_up(pivot - Vector(parent_pivot))}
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
                    vertex = self.vertex(face.corners[index], has_uvs)
                    indices.append(vertices.setdefault(tuple(vertex.values()), len(vertices)))

        attributes = {name: self.add_rows(rows, VERTEX_BUFFER, COMPONENTS.get(name, FLOAT))
                      for name, rows in zip(vertex, zip(*vertices))}
        accessor = {"componentType": UNSIGNED_SHORT, "type": "SCALAR", "count": len(indices)}
        index_accessor = self._add(accessor, struct.pack(f"<{len(indices)}H", *indices), INDEX_BUFFER)
        return {"attributes": attributes, "indices": index_accessor,
                "material": self.materials.index(material)}

    def _add(self, accessor: Json, data: bytes, target: int | None) -> int:
        self.accessors.append({"bufferView": self.add_view(data, target), **accessor})
        return len(self.accessors) - 1


def y_up(vector: Vector) -> Row:
    return rounded((vector.x, vector.z, -vector.y))


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data
