from music.render import rendered_loop
from music.tracks import TRACKS
from synthesis.family import requested_files
from synthesis.ogg import write_ogg

QUALITY = 2.5
# Encoding can raise a peak a little, and the decoded track must stay under -3 dBFS.
CEILING = -3.5


def main() -> None:
    for name, path in requested_files("music", TRACKS).items():
        write_ogg(path, rendered_loop(TRACKS[name]), QUALITY, CEILING)


if __name__ == "__main__":
    main()
