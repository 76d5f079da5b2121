"""The audio toolkit that the sound effects and the music share."""
