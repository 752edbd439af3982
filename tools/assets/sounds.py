"""Synthesise every effect in sounds/: `python -m tools.assets.sounds`. The output is the same on every run."""

import wave
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.runtime.assets import SOUNDS

RATE = 44100
Samples = NDArray[np.float64]

_noise = np.random.default_rng(16)


def seconds(length: float) -> Samples:
    return np.arange(int(length * RATE), dtype=np.float64) / RATE


def fade(length: float, decay: float, attack: float = 0.002) -> Samples:
    t = seconds(length)
    level: Samples = np.minimum(1, t / attack) * np.exp(-t / decay) * np.minimum(1, (length - t) / 0.01)
    return level


def hiss(length: float, low: float, high: float) -> Samples:
    """Noise between two frequencies, with soft edges."""
    size = len(seconds(length))
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    shaped = np.fft.irfft(np.fft.rfft(_noise.normal(size=size)) / (1 + (low / hertz) ** 4 + (hertz / high) ** 4), size)
    return np.asarray(shaped / np.abs(shaped).max(), dtype=np.float64)


def glide(length: float, start: float, end: float) -> Samples:
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, len(seconds(length)))) / RATE)


def struck(hertz: float, length: float, partials: Sequence[tuple[float, float]]) -> Samples:
    """Higher partials die sooner, as on a real string or bell."""
    t = seconds(length)
    tones = [
        level * np.sin(2 * np.pi * hertz * ratio * t) * fade(length, length / 4 / ratio**0.6)
        for ratio, level in partials
    ]
    return np.asarray(np.sum(tones, axis=0), dtype=np.float64)


def pluck(semitones: int, length: float = 0.7) -> Samples:
    """A zither-like note, counted from the C above middle C."""
    return struck(523.25 * 2 ** (semitones / 12), length, [(n, 1 / n**1.3) for n in range(1, 8)])


def bell(hertz: float, length: float) -> Samples:
    return struck(hertz, length, [(1, 1), (2.76, 0.35), (5.4, 0.12)])


def gong(hertz: float, length: float) -> Samples:
    return struck(hertz, length, [(1, 1), (1.48, 0.7), (2.07, 0.6), (2.63, 0.5), (3.41, 0.35), (4.9, 0.25)])


def block(hertz: float) -> Samples:
    return struck(hertz, 0.12, [(1, 1), (2.4, 0.4)])


def flick(length: float = 0.06) -> Samples:
    return hiss(length, 1800, 7000) * fade(length, length / 5)


def whoosh(length: float, low: float, high: float) -> Samples:
    swell: Samples = np.sin(np.pi * seconds(length) / length) ** 2
    return hiss(length, low, high) * swell


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its time, in seconds."""
    out = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        out[int(start * RATE) :][: len(part)] += part
    return out


def tune(notes: Sequence[int], beat: float, ring: float = 0.8) -> Samples:
    return mix(*((place * beat, pluck(note, ring)) for place, note in enumerate(notes)))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each sound with its peak level. The levels leave room for several to play at once."""
    thud = glide(0.12, 190, 80) * fade(0.12, 0.03)
    rumble = hiss(1.2, 30, 420) * fade(1.2, 0.3, 0.004) + 0.7 * glide(1.2, 110, 32) * fade(1.2, 0.22)
    propeller = whoosh(1.1, 250, 1600) * (1 + 0.6 * glide(1.1, 34, 24)) + 0.3 * glide(1.1, 240, 160) * fade(
        1.1, 0.6, 0.4
    )
    return {
        "click": (0.22, block(880)),
        "select": (0.16, mix((0, flick(0.04)), (0, 0.3 * block(1500)))),
        "deal": (0.26, mix(*((n * 0.062, flick() * (0.7 + 0.3 * (n % 2))) for n in range(16)))),
        "play": (0.38, mix((0, 0.35 * whoosh(0.1, 900, 4000)), (0.09, flick(0.09)), (0.09, thud))),
        "pass": (0.26, mix((0, block(440)), (0.1, block(330)))),
        "refuse": (0.26, mix((0, pluck(-17, 0.18)), (0.11, pluck(-18, 0.28)))),
        "turn": (0.24, mix((0, bell(1175, 0.45)), (0.09, bell(1568, 0.6)))),
        "bomb": (0.6, mix((0, rumble), (0, 0.6 * hiss(0.3, 700, 5000) * fade(0.3, 0.05)))),
        "plane": (0.34, propeller),
        "straight": (0.28, tune([0, 2, 4, 7, 9, 12], 0.05, 0.45)),
        "alarm": (0.3, mix(*((n * 0.13, bell(1319 if n % 2 else 1760, 0.3)) for n in range(4)))),
        "coins": (0.22, mix(*((n * 0.055, bell(_noise.uniform(2100, 3100), 0.25)) for n in range(9)))),
        "shutout": (0.4, mix((0, flick()), (0.08, block(260)), (0.1, gong(98, 1.3)))),
        "wok": (0.4, gong(311, 0.9)),
        "chat": (0.2, glide(0.09, 600, 1100) * fade(0.09, 0.04)),
        "throw": (0.2, whoosh(0.45, 500, 2600)),
        "splat": (
            0.36,
            mix((0, hiss(0.25, 300, 2400) * fade(0.25, 0.05)), (0, glide(0.14, 420, 90) * fade(0.14, 0.05))),
        ),
        "slap": (0.4, mix(*((n * 0.17, flick(0.12) + thud) for n in range(3)))),
        "chime": (0.24, mix(*((n * 0.08, bell(hertz, 0.7)) for n, hertz in enumerate((1047, 1319, 1568, 2093))))),
        "pour": (
            0.22,
            mix(*((n * 0.06, glide(0.08, 380 + 35 * n, 760 + 60 * n) * fade(0.08, 0.03)) for n in range(11))),
        ),
        "win": (0.38, mix((0, tune([0, 4, 7, 9, 7, 12], 0.11)), (0.55, tune([4, 7, 16], 0.02, 1.2)))),
        "lose": (0.3, tune([-3, -5, -8, -10, -15], 0.19, 0.9)),
    }


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, (peak, samples) in effects().items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / np.abs(samples).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
