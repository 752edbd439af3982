"""Compose and render the loops in sounds/music/: `python -m tools.make_music`. See docs/sound.md for what it needs.

All three use the five notes of the effects (C D E G A), so a change of loop or a jingle on top stays in key. Scores
are in numbered notation with one sign for each quaver: `'` is an octave up, `,` an octave down, `-` holds, `0` rests.
"""

import argparse
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from game.runtime.assets import SOUNDS
from tools.make_sounds import RATE, Samples

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
LOUDNESS = 10 ** (-29 / 20)
# Under the 0.25 that the mix allows, because Vorbis overshoots.
CEILING = 0.21
# General MIDI programs.
BASS, PIZZICATO, HARP, STRINGS, FLUTE, ZITHER, WOODBLOCK, DRUM = 32, 45, 46, 49, 73, 107, 115, 116

_SEMITONES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
# Root, fifth, and two notes above them. The chords on 2 and 5 go without a third, which the scale lacks.
_CHORDS = {"1": "1 5 1' 3'", "2": "2 6 2' 3'", "5": "5, 2 5 2'", "6": "6, 3 6 1'"}
_STRESS = (8, -6, 0, -6, 4, -6, 0, -4)
_RING = 4.0


@dataclass(frozen=True)
class Part:
    program: int
    tonic: int
    """The MIDI note that 1 stands for."""
    level: float
    """Decibels while it plays, against the other parts."""
    pan: float
    score: str
    ring: float = 0.0
    """Seconds that a note lasts beyond its written length."""


@dataclass(frozen=True)
class Piece:
    tempo: int
    parts: tuple[Part, ...]

    @property
    def quaver(self) -> float:
        return 30 / self.tempo

    @property
    def length(self) -> int:
        (quavers,) = {len(signs(part.score)) for part in self.parts}
        return round(quavers * self.quaver * RATE)


def signs(score: str) -> list[str]:
    bars = [bar.split() for bar in score.split("|") if bar.strip()]
    if any(len(bar) != len(_STRESS) for bar in bars):
        raise ValueError(f"a bar is not eight quavers long in {score}")
    return [sign for bar in bars for sign in bar]


def rest(bars: int) -> str:
    return "0 0 0 0 0 0 0 0 |" * bars


def figure(chords: str, *patterns: str) -> str:
    """A bar for each chord, from the patterns in turn. In a pattern, `a` to `d` are the chord's notes from its root."""
    bars = []
    for place, chord in enumerate(chords.replace(" ", "")):
        named = dict(zip("abcd", _CHORDS[chord].split(), strict=True))
        bars.append(" ".join(named.get(sign, sign) for sign in patterns[place % len(patterns)].split()) + " |")
    return "".join(bars)


def home() -> Piece:
    """Question, answer, a higher middle and a return. The flute sings, and the zither leads in the middle."""
    question = "3 - 5 6 5 - - 3 | 2 3 1 6, 1 - - 0 | 2 - 3 5 6 - 5 3 | 2 - - - - - 0 0 |"
    answer = "3 - 5 6 1' - - 6 | 5 6 3 2 3 - - 0 | 2 - 5 3 2 - 6, - | 1 - - - - - 0 0 |"
    middle = "6 - - 1' 2' - 1' 6 | 1' - 6 5 5 - - 3 | 6 - - 5 6 1' 3 5 | 2 - - 3 5 6 1' 2' |"
    close = "3 - 5 6 5 - - 3 | 2 3 1 6, 1 - 2 3 | 6 - 5 3 2 - 6, 2 | 1 - - - - - 0 0 |"
    echoes = rest(3) + "0 0 0 0 6 5 3 2 |" + rest(3) + "0 0 0 0 1 2 3 5 |"
    chords = "1625 1621 6165 1621"
    return Piece(
        72,
        (
            Part(FLUTE, 72, 0, 0.15, question + answer + rest(4) + close),
            Part(ZITHER, 60, -2, -0.3, echoes + middle + rest(3) + "0 0 0 0 5 3 2 - |", ring=0.5),
            Part(HARP, 48, -4, 0.3, figure(chords, "a b c d c - b -", "a b c - d - c -"), ring=0.7),
            Part(STRINGS, 48, -13, -0.2, figure(chords, "c - - - - - - -"), ring=0.1),
            Part(BASS, 36, -8, 0, figure(chords, "a - - - - - - -")),
        ),
    )


def table() -> Piece:
    """A stroll with long gaps, to leave room for the calls: A A' B B' A''."""
    first = "5 - 5 6 1' - 6 5 | 3 - - - 0 0 0 0 | 2 - 2 3 6 - 5 3 | 2 - - - 0 0 0 0 |"
    second = "5 - 5 6 1' - 2' 3' | 6 - - - 0 0 0 0 | 5 - 6 5 3 2 - 3 | 1 - - - 0 0 0 0 |"
    middle = (
        "3 - - - 6, - 1 2 | 3 - - 5 3 - - 0 | 2 - - - 5, - 6, 1 | 2 - - - - - 0 0 |"
        "3 - - - 6, - 1 2 | 3 - - 5 6 - 5 - | 2 - - 3 2 - 1 6, | 5, - - - - - 0 0 |"
    )
    replies = rest(3) + "0 0 0 0 5 3 2 - |" + rest(3) + "0 0 0 0 5, 6, 2 3 |"
    last = "5 - 5 6 1' - 6 5 | 3 - - 5 6 - 0 0 | 2' - 1' 6 5 - 3 2 | 1 - - - 0 0 2 3 |"
    chords = "1625 1651 6125 6125 1651"
    return Piece(
        88,
        (
            Part(ZITHER, 60, 0, -0.25, first + second + replies + last, ring=0.4),
            Part(FLUTE, 72, -1.5, 0.2, rest(8) + middle + rest(4)),
            Part(HARP, 48, -4, 0.35, figure(chords, "a - b - c - b -", "a - b - c d c -"), ring=0.6),
            Part(BASS, 36, -6, 0, figure(chords, "a - - - b - - 0", "a - - - - - 0 0")),
            Part(WOODBLOCK, 67, -17, -0.5, "0 0 1 0 0 0 1 0 | 0 0 1 0 0 0 1 5, |" * 10),
        ),
    )


def tense() -> Piece:
    """The same notes centred on A, quicker, over a heartbeat. The tune climbs and ends open."""
    first = "6 - 0 6 5 6 0 0 | 3 - 5 3 2 3 0 0 | 6 - 0 6 5 6 1' 2' | 6 - - - 0 0 0 0 |"
    second = "6 - 0 6 5 6 0 0 | 1' - 2' 1' 6 1' 0 0 | 2' - 0 2' 1' 2' 3' 5' | 2' - - - 0 0 0 0 |"
    climb = "2 - - - - - 3 5 | 6 - - - - - 5 - | 3 - - - 2 - 1 2 | 3 - - - - - 0 0 |"
    last = "6 6 0 6 5 6 0 0 | 3 3 5 3 2 3 0 0 | 2 3 5 6 1' 6 1' 2' | 3' - - - 2' 1' 6 5 |"
    chords = "6666 6625 2266 6625"
    return Piece(
        120,
        (
            Part(ZITHER, 60, 0, -0.25, first + second + rest(4) + last, ring=0.15),
            Part(FLUTE, 72, -1, 0.2, rest(8) + climb + rest(4)),
            Part(PIZZICATO, 48, -3, 0.3, figure(chords, "a b c a b c a b")),
            Part(STRINGS, 60, -12, -0.2, figure(chords, "b - - - - - - -"), ring=0.1),
            Part(BASS, 36, -5, 0, figure(chords, "a - - a - - a -")),
            Part(DRUM, 48, -8, 0, ("6, 6, 0 0 0 0 0 0 |" * 3 + "6, 6, 0 0 6, 0 6, 6, |") * 4, ring=0.3),
            Part(WOODBLOCK, 67, -14, -0.5, "5 0 1 0 5 0 1 0 |" * 16),
        ),
    )


def notes(part: Part) -> Iterator[tuple[int, int, int]]:
    """Each note's start and length in quavers, and its MIDI pitch."""
    written = signs(part.score)
    for start, sign in enumerate(written):
        if sign[0] in _SEMITONES:
            end = next((place for place in range(start + 1, len(written)) if written[place] != "-"), len(written))
            yield start, end - start, part.tonic + _SEMITONES[sign[0]] + 12 * (sign.count("'") - sign.count(","))


def midi(part: Part, piece: Piece) -> bytes:
    """A MIDI file whose ticks are milliseconds, played a little unevenly as a person would."""
    chance = np.random.default_rng(part.program)
    events = [(0.0, bytes([0xC0, part.program]))]
    next_struck: dict[int, float] = {}
    for start, length, pitch in reversed(list(notes(part))):
        begin = start * piece.quaver + chance.uniform(0.002, 0.014)
        end = min(begin + length * piece.quaver + part.ring, next_struck.get(pitch, np.inf) - 0.002)
        next_struck[pitch] = begin
        swell = 6 * np.sin(np.pi * (start % 32) / 32)
        force = round(62 + _STRESS[start % 8] + swell + chance.uniform(-3, 3))
        events += [(begin, bytes([0x90, pitch, force])), (end, bytes([0x80, pitch, 0]))]
    events.append((piece.length / RATE + _RING, b"\xff\x2f\x00"))
    track, now = b"", 0
    for time, message in sorted(events):
        wait = round(time * 1000) - now
        now += wait
        track += bytes([0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F]) + message
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def played(part: Part, piece: Piece, soundfont: Path) -> Samples:
    """One part, dry and mono at its level, with what rings past the end wrapped round to the start."""
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        score.write_bytes(midi(part, piece))
        options = f"-niq -R 0 -C 0 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", sound, soundfont, score], check=True)
        dry = np.fromfile(sound, np.float32).reshape(-1, 2).mean(axis=1, dtype=np.float64)
    loop = np.pad(dry, (0, -len(dry) % piece.length)).reshape(-1, piece.length).sum(axis=0)
    power = (loop[: len(loop) // 4096 * 4096].reshape(-1, 4096) ** 2).mean(axis=1)
    return np.asarray(loop * 10 ** (part.level / 20) / np.sqrt(power[power > power.max() / 100].mean()))


def in_a_room(dry: Samples, seed: int) -> Samples:
    """Adds reverberation and softens the top. The convolution is circular, so the tail wraps round."""
    time = np.arange(len(dry)) / RATE
    hertz = np.fft.rfftfreq(len(dry), 1 / RATE) + 1
    tail = np.random.default_rng(seed).normal(size=len(dry)) * np.exp(-time / 0.28) * (time > 0.02)
    room = np.fft.rfft(tail / np.sqrt((tail**2).sum())) / (1 + (180 / hertz) ** 2 + (hertz / 3500) ** 2)
    return np.fft.irfft(np.fft.rfft(dry) * (1 + 0.45 * room) / (1 + (35 / hertz) ** 4 + (hertz / 7000) ** 2), len(dry))


def limited(stereo: Samples) -> Samples:
    """Turns the volume down for a moment around each peak above the ceiling."""
    starts = np.arange(0, len(stereo), RATE // 100)
    peaks = np.maximum.reduceat(np.abs(stereo).max(axis=1), starts)
    gains = CEILING / np.maximum(np.maximum(peaks, np.roll(peaks, 1)), CEILING)
    return np.asarray(stereo * np.interp(np.arange(len(stereo)), starts, gains, period=len(stereo))[:, None])


def rendered(piece: Piece, soundfont: Path) -> Samples:
    sides = np.zeros((2, piece.length))
    for part in piece.parts:
        sides += np.sqrt([[1 - part.pan], [1 + part.pan]]) * played(part, piece, soundfont)
    stereo = np.stack([in_a_room(side, seed) for seed, side in enumerate(sides)], axis=1)
    stereo *= LOUDNESS / np.sqrt((stereo**2).mean())
    stereo = limited(stereo)
    # The file begins just before the first beat, where the two channels are nearest to zero: Vorbis blurs its ends.
    nearby = np.convolve(np.abs(stereo[-RATE // 20 :]).sum(axis=1), np.ones(8), "valid")
    return np.roll(stereo, RATE // 20 - int(nearby.argmin()) - 4, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_music", description="Render the music loops.")
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT)
    soundfont = parser.parse_args().soundfont
    if not shutil.which("fluidsynth") or not soundfont.is_file():
        parser.error(f"this needs fluidsynth and {soundfont}: see docs/sound.md")
    (SOUNDS / "music").mkdir(exist_ok=True)
    for compose in (home, table, tense):
        samples = rendered(compose(), soundfont)
        with soundfile.SoundFile(
            SOUNDS / "music" / f"{compose.__name__}.ogg", "w", RATE, 2, compression_level=0.6
        ) as file:
            # libsndfile's Vorbis writer overflows the stack when given a whole piece at once.
            for start in range(0, len(samples), RATE):
                file.write(samples[start : start + RATE])


if __name__ == "__main__":
    main()
