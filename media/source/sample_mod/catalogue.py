"""Lists the sample mod's files and writes them."""

import tempfile
from pathlib import Path
from typing import Callable

from modelling.launch import chosen
from modelling.model import Model, Part, check_budget
from modelling.occlusion import occlude_model
from sample_mod import crab, crab_clips, pumice, tinker, tinker_clips, tinker_print
from sample_mod.atlas import save_atlas
from sample_mod.formats.gltf import write_rigid_glb
from sample_mod.formats.obj import write_obj
from sample_mod.formats.skin import write_skinned_glb
from sample_mod.overwind import overwind
from sample_mod.ratchet import ratchet
from sample_mod.turntable import turntable
from sounds.finish import CEILING, QUALITY
from synthesis.ogg import write_ogg
from textures.catalogue import save_small

TINKER_TRIANGLES = 2499
CRAB_TRIANGLES = 1499
PUMICE_TRIANGLES = 299
TURNTABLE_TRIANGLES = 500
CARD_BYTES = 64_000


def _budgeted(model: Model, most_triangles: int, path: Path) -> Model:
    print(f"{path.name}: {check_budget(path.name, model, most_triangles)} triangles")
    return model


def _write_tinker(path: Path) -> None:
    model = occlude_model(_budgeted(tinker.tinker(), TINKER_TRIANGLES, path), strength=0.25)
    with tempfile.TemporaryDirectory() as folder:
        texture = Path(folder) / "tinker.png"
        save_atlas(tinker_print.PAINTERS, texture)
        write_skinned_glb(model, tinker.BENDS, tinker_clips.clips(model), texture.read_bytes(), path)


def _write_crab(path: Path) -> None:
    model = occlude_model(_budgeted(crab.crab(), CRAB_TRIANGLES, path), strength=0.3)
    write_rigid_glb(model, crab_clips.clips(model), path)


def _write_pumice(path: Path) -> None:
    [block] = _budgeted([Part("pumice", pumice.pumice())], PUMICE_TRIANGLES, path)
    write_obj(block.shape, path)
    save_atlas(pumice.PAINTERS, path.with_suffix(".png"))


def _write_turntable(path: Path) -> None:
    write_rigid_glb(_budgeted(turntable(), TURNTABLE_TRIANGLES, path), [], path)


FILES: dict[str, Callable[[Path], None]] = {
    "models/tinker.glb": _write_tinker,
    "models/crab.glb": _write_crab,
    "models/pumice.obj": _write_pumice,
    "models/turntable.glb": _write_turntable,
    "overwind.png": lambda path: save_small(overwind().pixels(), path, CARD_BYTES),
    "sounds/ratchet.ogg": lambda path: write_ogg(path, ratchet(), QUALITY, CEILING),
}


def build(out_dir: Path, names: list[str]) -> None:
    for name in chosen(names, FILES, "file"):
        FILES[name](out_dir / name)
