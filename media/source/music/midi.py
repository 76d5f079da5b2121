"""Writes notes as a standard MIDI file, with one channel to an instrument."""

import struct

from music.instruments import DRUM_KIT, Instrument
from music.performance import Note

# A file that states no tempo plays two beats a second, which makes a tick one millisecond.
TICKS_PER_BEAT = 500
TICKS_PER_SECOND = 1000
DRUM_CHANNEL = 9
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
VOLUME, PAN, REVERB = 7, 10, 91
END_OF_TRACK = b"\xff\x2f\x00"


def _variable_length(value: int) -> bytes:
    groups = [value & 0x7F]
    while value := value >> 7:
        groups.append(value & 0x7F | 0x80)
    return bytes(reversed(groups))


def _channels(notes: list[Note]) -> dict[Instrument, int]:
    free = [channel for channel in range(16) if channel != DRUM_CHANNEL]
    tuned = dict.fromkeys(note.instrument for note in notes if note.instrument != DRUM_KIT)
    if len(tuned) > len(free):
        raise ValueError(f"a score may use {len(free)} tuned instruments, not {len(tuned)}")
    return {DRUM_KIT: DRUM_CHANNEL, **dict(zip(tuned, free))}


def _set_up(instrument: Instrument, channel: int) -> list[bytes]:
    # MIDI's volume control follows a square law.
    volume = 127 * 10 ** (instrument.gain / 40)
    controls = {VOLUME: volume, PAN: 64 + 63 * instrument.pan, REVERB: 127 * instrument.reverb}
    messages = [bytes([CONTROL | channel, control, round(value)]) for control, value in controls.items()]
    return [bytes([PROGRAM | channel, instrument.program]), *messages]


def midi_file(notes: list[Note], seconds: float) -> bytes:
    channels = _channels(notes)
    events = [(0.0, message) for assignment in channels.items() for message in _set_up(*assignment)]
    for note in notes:
        channel = channels[note.instrument]
        events.append((note.start, bytes([NOTE_ON | channel, note.key, note.velocity])))
        events.append((note.end, bytes([NOTE_OFF | channel, note.key, 0])))
    events.append((seconds, END_OF_TRACK))

    track = bytearray()
    previous_tick = 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round(time * TICKS_PER_SECOND)
        track += _variable_length(tick - previous_tick) + message
        previous_tick = tick
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_PER_BEAT)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track
