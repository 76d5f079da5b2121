"""Sound effects. Tuned ones keep to C major, and mostly to its pentatonic scale, to suit the music."""
