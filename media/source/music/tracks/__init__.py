"""The scores, one to a file."""

from music.tracks import breezy, dark, happy, nostalgic, puzzly, spooky

TRACKS = {
    score.name: score
    for score in [happy.SCORE, puzzly.SCORE, breezy.SCORE, dark.SCORE, nostalgic.SCORE, spooky.SCORE]
}
