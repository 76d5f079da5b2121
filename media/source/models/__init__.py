"""The characters and pieces, written to models/NAME.glb."""
