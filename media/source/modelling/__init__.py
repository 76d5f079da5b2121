"""A toolkit for the families that model in Blender.

A family's __main__ calls launch.run_in_blender. Inside Blender it builds shapes (solids), paints them
(shape, paint), arranges them into named parts (model), darkens their corners (occlusion) and writes them
(glb). One unit is one cell, Z is up, models face -Y, and angles are in degrees.
"""
