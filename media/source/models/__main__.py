from modelling.launch import run_in_blender

run_in_blender("models.catalogue")
