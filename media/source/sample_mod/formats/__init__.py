"""Writers for what modelling programs usually export: glTF with clips, skins and textures, and OBJ."""
