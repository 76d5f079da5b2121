"""Usage: python3 -m textures OUT_DIR [NAME...], where a name is like 'water' or 'icons/coin'."""

from modelling.launch import run_in_blender

if __name__ == "__main__":
    # The portraits are drawn from the heroes' models, which need Blender.
    run_in_blender("textures.catalogue")
