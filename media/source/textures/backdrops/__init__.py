"""What lies behind the island. The middle of each stays calm, because the level is drawn there."""

from textures.backdrops import canyon, country, seas, skies, town, tunnel

BACKDROPS = [
    skies.sky, skies.stars, skies.rainbow, tunnel.warp, town.city, country.forest, country.flat,
    canyon.walls, seas.water, seas.lava,
]
