"""The scores, one to a file."""

from music.tracks import happy

TRACKS = {score.name: score for score in [happy.SCORE]}
