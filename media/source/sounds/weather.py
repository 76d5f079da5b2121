"""The weather, heard from a sheltered place."""

from sounds.catalogue import Level, effect
from sounds.loops import OVERLAP_SECONDS, add_anywhere, looped
from sounds.textures import bubble, fluttered, noise, puff
from synthesis.family import Random
from synthesis.filters import lowpass
from synthesis.signals import Signal, decay, faded, layer, mix

THUNDER_SECONDS = 3
# When each peal starts, its gain, and its highest frequency. Later ones come from farther off.
PEALS = [(0, -2, 700), (0.3, 0, 420), (0.85, -4, 300), (1.5, -9, 220)]
RAIN_SECONDS = 6


@effect(Level.SOFT)
def thunder(random: Random) -> Signal:
    peals = []
    for start, gain, highest in PEALS:
        seconds = THUNDER_SECONDS - start
        rumble = fluttered(random, noise(random, seconds, 60, highest), 14) * decay(seconds) ** 0.5
        peals.append(layer(faded(rumble, 0.1, seconds / 3), gain, at=start))
    return lowpass(mix(*peals), 900)


@effect(Level.FAINT, loops=True)
def rain(random: Random) -> Signal:
    """Even throughout, since anything that stood out would give the loop away."""
    seconds = RAIN_SECONDS + OVERLAP_SECONDS
    sound = mix(layer(noise(random, seconds, 900, 5500), -4), layer(noise(random, seconds, 200, 900), -11))
    for _ in range(500):
        add_anywhere(random, sound, puff(random, random.uniform(0.008, 0.025), 1300, 5000), -3)
    for _ in range(60):
        add_anywhere(random, sound, bubble(random.uniform(1100, 2600), 0.04, rise=1.4), -13)
    return looped(sound, RAIN_SECONDS)
