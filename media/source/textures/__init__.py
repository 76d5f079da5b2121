"""Pictures that belong to no theme: liquids, backdrops, particles, icons and the logo."""
