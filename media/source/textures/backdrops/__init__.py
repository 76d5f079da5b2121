"""What lies behind the island. The middle of each stays calm, because the level is drawn there."""

from textures.backdrops import cavern, country, seas, skies, town, tunnel

BACKDROPS = [
    skies.sky, skies.stars, skies.rainbow, tunnel.warp, town.city, country.forest, country.flat,
    cavern.walls, seas.water, seas.lava,
]
