"""Render the loops in sounds/music/: `python -m tools.assets.music [PIECE …]`. See docs/sound.md for what it needs."""

import argparse
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from game.runtime.assets import SOUNDS
from tools.assets.music_scores import PIECES, SEMITONES, STRESS, Part, Piece, signs
from tools.assets.sounds import RATE, Samples

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
LOUDNESS = 10 ** (-29 / 20)
# Under the 0.25 that the mix allows, because Vorbis overshoots.
CEILING = 0.21
_RING = 4.0


def notes(part: Part) -> Iterator[tuple[int, int, int]]:
    """Each note's start and length in quavers, and its MIDI pitch."""
    written = signs(part.score)
    for start, sign in enumerate(written):
        if sign[0] in SEMITONES:
            end = next((place for place in range(start + 1, len(written)) if written[place] != "-"), len(written))
            yield start, end - start, part.tonic + SEMITONES[sign[0]] + 12 * (sign.count("'") - sign.count(","))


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
        force = round(62 + STRESS[start % 8] + swell + chance.uniform(-3, 3))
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
    parser = argparse.ArgumentParser(prog="python -m tools.assets.music", description="Render the music loops.")
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT)
    parser.add_argument("pieces", nargs="*", default=list(PIECES))
    args = parser.parse_args()
    soundfont = args.soundfont
    if not shutil.which("fluidsynth") or not soundfont.is_file():
        parser.error(f"this needs fluidsynth and {soundfont}: see docs/sound.md")
    (SOUNDS / "music").mkdir(exist_ok=True)
    for name in args.pieces:
        samples = rendered(piece := PIECES[name](), soundfont)
        with soundfile.SoundFile(
            SOUNDS / "music" / f"{name}.ogg", "w", RATE, 2, compression_level=piece.compression
        ) as file:
            # libsndfile's Vorbis writer overflows the stack when given a whole piece at once.
            for start in range(0, len(samples), RATE):
                file.write(samples[start : start + RATE])


if __name__ == "__main__":
    main()
