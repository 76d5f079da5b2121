"""The text notation for rhythms, which tunes, accompaniments and drums share.

    E5:2' G5 E5 A5! G5:3 | r E5 D5 B4 C5+E5:4

Bars are divided by `|`, and each must add up. A step is a symbol, then optionally `:` and its length in
eighth notes (1 if left out; 0.5 and 2/3 are allowed), then any marks: `'` short, `!` accented, `?` faint.
The symbol `r` is a rest, `-` holds the step before it (over a bar line too), and `+` joins symbols that
sound together. What other symbols mean depends on the kind of part: see `music.score`.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

_STEP = re.compile(r"(?P<symbols>[\w#+-]+)(?::(?P<length>[\d./]+))?(?P<marks>['!?]*)")


@dataclass(frozen=True)
class Step:
    start: Fraction
    length: Fraction
    symbols: list[str]
    marks: str


def _parse_bar(bar: str, start: Fraction, bar_length: int) -> list[Step]:
    steps = []
    filled = Fraction(0)
    for word in bar.split():
        match = _STEP.fullmatch(word)
        if not match:
            raise ValueError(f"cannot read '{word}' in the bar '{bar.strip()}'")
        length = Fraction(match["length"] or 1)
        steps.append(Step(start + filled, length, match["symbols"].split("+"), match["marks"]))
        filled += length
    if filled != bar_length:
        raise ValueError(f"the bar '{bar.strip()}' has {filled} eighths, not {bar_length}")
    return steps


def parse(text: str, bar_length: int, bar_count: int) -> list[Step]:
    """The sounding steps of `bar_count` bars. A shorter text repeats to fill them."""
    bars = text.split("|")
    if bar_count % len(bars):
        raise ValueError(f"the {len(bars)} bars from '{bars[0].strip()}' do not fit evenly into {bar_count}")

    steps: list[Step] = []
    for index in range(bar_count):
        for step in _parse_bar(bars[index % len(bars)], Fraction(index * bar_length), bar_length):
            if step.symbols != ["-"]:
                steps.append(step)
            elif steps:
                steps[-1] = replace(steps[-1], length=steps[-1].length + step.length)
            else:
                raise ValueError(f"the bar '{bars[0].strip()}' has nothing to hold")
    return [step for step in steps if step.symbols != ["r"]]
