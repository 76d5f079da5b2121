"""Usage: python3 -m themes OUT_DIR [NAME...]"""

from modelling.launch import run_in_blender

if __name__ == "__main__":
    run_in_blender("themes.catalogue")
