"""Trims, levels and encodes a take."""

import io

import numpy as np
import soundfile

from tools.assets.sounds import Samples
from tools.assets.voices.speaker import RATE

LOUDNESS = 10 ** (-20 / 20)
# Under the 0.6 that the mix allows, because Vorbis overshoots.
CEILING = 0.54
_BLOCK = RATE // 50


def _block_levels(samples: Samples) -> Samples:
    blocks = samples[: len(samples) // _BLOCK * _BLOCK].reshape(-1, _BLOCK)
    return np.asarray(np.sqrt((blocks**2).mean(axis=1)))


def _trimmed(samples: Samples) -> Samples:
    levels = _block_levels(samples)
    heard = np.flatnonzero(levels > levels.max() / 100)
    kept = samples[max(0, heard[0] - 1) * _BLOCK : (heard[-1] + 2) * _BLOCK]
    place = np.arange(len(kept)) / RATE
    return np.asarray(kept * np.minimum(1, np.minimum(place / 0.012, place[::-1] / 0.025)))


def _levelled(samples: Samples) -> Samples:
    """Even loudness over the part within 20 dB of the loudest, with any peaks eased under the ceiling."""
    window = np.hanning(_BLOCK + 1)
    for _ in range(3):
        levels = _block_levels(samples)
        samples = samples * LOUDNESS / np.sqrt(np.mean(levels[levels > levels.max() / 10] ** 2))
        near = np.lib.stride_tricks.sliding_window_view(np.pad(np.abs(samples), _BLOCK), _BLOCK + 1).max(axis=1)
        samples = samples * np.convolve(CEILING / np.maximum(near, CEILING), window / window.sum(), "valid")
    return samples


def encoded(samples: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, _levelled(_trimmed(samples)), RATE, format="OGG", subtype="VORBIS", compression_level=0.4)
    return file.getvalue()
