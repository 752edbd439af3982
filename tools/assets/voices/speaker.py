"""Kokoro, made to speak in tones.

Left alone, the model gives Mandarin an English melody: 对十 comes out as 对视. So it is run in three stages (timing,
pitch, waveform), and the pitch curve is redrawn from each syllable's tone before the last one.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx  # type: ignore[import-not-found, unused-ignore]
import onnxruntime
from huggingface_hub import hf_hub_download
from misaki.zh import ZHG2P
from numpy.typing import NDArray

from tools.assets.sounds import Samples
from tools.assets.voices.mandarin import NEUTRAL, Syllable, clauses

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24000
_FRAME = 1 / 40
_SHORTEST_RHYME = 5
_DURATIONS = "/encoder/Gather_output_0"
_PITCH = "/encoder/Squeeze_output_0"

# On Chao's scale, from 1 at the bottom of the voice to 5 at its top: (inside a clause, at its end).
_CONTOURS = {
    1: ((4.4, 4.6, 4.6), (4.4, 4.6, 4.6, 4.5)),
    2: ((2.7, 2.5, 3.3, 4.3), (2.6, 2.4, 3.4, 4.6)),
    3: ((2.3, 1.4, 1.1), (2.2, 1.1, 0.8, 1.3, 2.3)),
    4: ((5.0, 4.8, 3.6, 2.5), (5.1, 4.8, 3.0, 1.3)),
}
_NEUTRAL_AFTER = {1: (3.4, 2.2), 2: (3.9, 2.8), 3: (2.6, 3.4), 4: (1.9, 1.3), NEUTRAL: (2.2, 1.8)}
# Whatever sounds before one of these is a stray hum.
_BARE_STOPS = ("b", "d", "g")
_RESPELLINGS = {"er4": "aɚ↘", "si4": "sɯ↘", "ai1": "ʔai→", "la5": "la→"}


@dataclass(frozen=True)
class Voice:
    name: str
    low: float
    high: float
    linger: float
    """Seconds that the last vowel of a clause lasts beyond its timing."""


@dataclass(frozen=True)
class Take:
    speed: float
    spaced: bool
    """Whether each syllable is a word of its own."""
    ending: str
    lead: int
    """Frames before the first phoneme. The model fills too many with a stray vowel, and swallows a word if too few."""
    tail: float
    """Seconds kept after the last vowel is due to end. Later, it may drift into another."""
    style: int
    """Kokoro has a style for each length of text. This many tokens are added to the true length."""
    respelt: bool = False
    """Whether to use other phonemes for the syllables that the model slurs."""


@dataclass(frozen=True)
class _Placed:
    syllable: Syllable
    first: int
    last: int
    ends_clause: bool


class Speaker:
    def __init__(self, voice_files: Path) -> None:
        self._voice_files = voice_files
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8"))
        self._tokens: dict[str, int] = tokenizer["model"]["vocab"]
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        model.graph.value_info.extend(
            [
                onnx.helper.make_tensor_value_info(_DURATIONS, onnx.TensorProto.INT64, ["tokens"]),
                onnx.helper.make_tensor_value_info(_PITCH, onnx.TensorProto.FLOAT, [1, "steps"]),
            ]
        )
        parts = onnx.utils.Extractor(model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1

        def stage(inputs: list[str], output: str) -> Any:
            part = parts.extract_model(["input_ids", "style", *inputs], [output])
            return onnxruntime.InferenceSession(part.SerializeToString(), options)

        self._timing = stage(["speed"], _DURATIONS)
        self._pitch = stage([_DURATIONS], _PITCH)
        self._waveform = stage([_DURATIONS, _PITCH], model.graph.output[0].name)

    def say(self, text: str, voice: Voice, take: Take) -> Samples:
        phonemes, placed = _spell(text, take)
        styles = np.fromfile(self._voice_files / f"{voice.name}.bin", np.float32).reshape(-1, 1, 256)
        given = {
            "input_ids": np.array([[0, *(self._tokens[phoneme] for phoneme in phonemes), 0]]),
            "style": styles[len(phonemes) - 1 + take.style],
        }
        durations = self._timing.run(None, given | {"speed": np.array([take.speed], np.float32)})[0]
        durations[0] = take.lead
        for each in placed:
            # The model hurries over short syllables such as 四 and 一, which leaves no time for a tone.
            rhyme = durations[1:][each.first : each.last]
            while each.syllable.tone != NEUTRAL and rhyme.sum() < _SHORTEST_RHYME / take.speed:
                rhyme[rhyme.argmin()] += 1
        given[_DURATIONS] = durations
        starts = np.cumsum(durations) * _FRAME
        pitch = _in_tones(self._pitch.run(None, given)[0][0], placed, starts, voice)
        samples = self._waveform.run(None, given | {_PITCH: pitch[None]})[0][0].astype(np.float64)
        begin = starts[0] - (0.03 if placed[0].syllable.sound.startswith(_BARE_STOPS) else 0.15)
        end = starts[placed[-1].last] + take.tail
        samples *= np.clip((end - np.arange(len(samples)) / RATE) / 0.08, 0, 1)
        return np.asarray(samples[int(begin * RATE) : int(end * RATE)])


def _spell(text: str, take: Take) -> tuple[str, list[_Placed]]:
    phonemes, placed = "", []
    for clause in clauses(text):
        phonemes += ", " if phonemes else ""
        for place, syllable in enumerate(clause):
            if place and syllable.tone != NEUTRAL and (take.spaced or (place % 2 == 0)):
                phonemes += " "
            first, reading = len(phonemes), f"{syllable.sound}{syllable.tone}"
            # The mark under a glide is not among the model's tokens.
            usual = ZHG2P.py2ipa(reading).replace("\u032f", "")
            phonemes += _RESPELLINGS.get(reading, usual) if take.respelt else usual
            placed.append(_Placed(syllable, first, len(phonemes) - 1, place == len(clause) - 1))
    return phonemes + take.ending, placed


def _in_tones(own: NDArray[np.float32], placed: list[_Placed], starts: Samples, voice: Voice) -> NDArray[np.float32]:
    """The model's pitch curve, redrawn. `starts` has the time of each phoneme."""
    times: list[float] = []
    levels: list[float] = []
    before, in_clause = NEUTRAL, 0
    for each in placed:
        tone = each.syllable.tone
        contour = _NEUTRAL_AFTER[before] if tone == NEUTRAL else _CONTOURS[tone][each.ends_clause]
        # The sound runs about one token ahead of the timing: a vowel is heard in the slot of its consonant.
        begin = starts[each.first] - (0.04 if each.syllable.sound.startswith(tuple("aeoyw")) else 0)
        end = starts[each.last] + (voice.linger if each.ends_clause else 0)
        begin = max(begin, times[-1] + 0.03) if times else begin
        times += np.linspace(begin, max(end, begin + 0.04), len(contour)).tolist()
        # A voice sinks a little in the course of a clause.
        levels += [1 + (level - 1) * max(0.7, 1 - 0.045 * in_clause) for level in contour]
        before, in_clause = tone, 0 if each.ends_clause else in_clause + 1
    steps = np.arange(len(own)) * _FRAME / 2
    drawn = np.convolve(np.pad(np.interp(steps, times, levels), 2, "edge"), np.array([1, 2, 3, 2, 1]) / 9, "valid")
    hertz = voice.low * (voice.high / voice.low) ** ((drawn - 1) / 4)
    # A little of the model's own curve keeps the small movements that consonants cause.
    blended = hertz**0.85 * np.maximum(own, voice.low) ** 0.15
    return np.asarray(np.where(own > voice.low / 2, blended, own), dtype=np.float32)
