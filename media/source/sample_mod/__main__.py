"""Usage: python3 -m sample_mod OUT_DIR [NAME...], where a name is like 'models/crab.glb'."""

from modelling.launch import run_in_blender

if __name__ == "__main__":
    run_in_blender("sample_mod.catalogue")
