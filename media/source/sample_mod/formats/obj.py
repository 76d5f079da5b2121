"""Writes a textured shape as Wavefront OBJ, with +Y up."""

from pathlib import Path

from modelling.glb import Row, y_up
from modelling.shape import Shape, rounded


def write_obj(shape: Shape, path: Path) -> None:
    """Also writes its material, which names a PNG. All three files have the same stem."""
    tables: dict[str, dict[Row, int]] = {"v": {}, "vt": {}, "vn": {}}
    faces = []
    for face in shape.faces:
        references = []
        for corner in face.corners:
            rows = y_up(corner.position), rounded(corner.uv or (0, 0)), y_up(corner.normal)
            numbers = [table.setdefault(row, len(table) + 1) for table, row in zip(tables.values(), rows)]
            references.append("/".join(map(str, numbers)))
        faces += ["f " + " ".join(references[index] for index in triangle) for triangle in face.triangles()]

    name = path.stem
    lines = [f"mtllib {name}.mtl", f"o {name}"]
    for keyword, table in tables.items():
        lines += [" ".join([keyword, *(f"{value:.5f}" for value in row)]) for row in table]
    _write_lines([*lines, f"usemtl {name}", *faces], path)
    material = [f"newmtl {name}", "Kd 1 1 1", "Ks 0 0 0", "Ns 0", "illum 1", f"map_Kd {name}.png"]
    _write_lines(material, path.with_suffix(".mtl"))


def _write_lines(lines: list[str], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n")
