"""Transcribes a clip with Whisper, which is told the language and nothing else."""

import io
from pathlib import Path

import numpy as np
import soundfile
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

_RATE = 16000
FULL_WINDOW = 30
# Eight times as fast as the window that Whisper was trained on, and less reliable: good for sifting takes.
QUICK_WINDOW = 6


class Listener:
    def __init__(self, model: Path) -> None:
        self._whisper = WhisperModel(str(model), device="cpu", compute_type="int8", cpu_threads=1)
        self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, True, task="transcribe", language="zh")

    def hear(self, clip: bytes, window: int) -> str:
        samples, rate = soundfile.read(io.BytesIO(clip))
        padded = np.zeros(window * rate)
        padded[rate // 4 :][: len(samples)] = samples
        resampled = np.fft.irfft(np.fft.rfft(padded), window * _RATE) * _RATE / rate
        features = self._whisper.feature_extractor(resampled.astype(np.float32))[:, : window * 100]
        start = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        result = self._whisper.model.generate(self._whisper.encode(features), [start], beam_size=1, max_length=64)
        return str(self._tokenizer.decode(result[0].sequences_ids[0])).strip()
