"""Looping music, rendered by FluidSynth from the scores in `music.tracks`."""
