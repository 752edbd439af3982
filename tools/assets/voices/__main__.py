"""Record the spoken calls, or check them: `python -m tools.assets.voices --help`."""

import argparse
import json
from pathlib import Path
from typing import TypedDict

from game.runtime.assets import SOUNDS
from tools.assets.voices.clip import encoded
from tools.assets.voices.lines import lines
from tools.assets.voices.listener import FULL_WINDOW, QUICK_WINDOW, Listener
from tools.assets.voices.mandarin import mistakes
from tools.assets.voices.speaker import Speaker, Take, Voice

REPORT = Path(__file__).with_name("report.json")
VOICES = {"male": Voice("zm_yunxi", 105, 215, -0.03), "female": Voice("zf_xiaoxiao", 180, 350, 0.03)}
TAKES = [
    Take(speed=0.88, spaced=True, ending=".", lead=16, tail=0.08, style=20),
    Take(speed=0.8, spaced=False, ending="!", lead=17, tail=0.06, style=8),
    Take(speed=0.95, spaced=False, ending=".", lead=15, tail=0.12, style=50),
    Take(speed=0.75, spaced=True, ending="!", lead=18, tail=0.04, style=30),
    Take(speed=0.85, spaced=False, ending="", lead=17, tail=0.08, style=0),
    Take(speed=1.0, spaced=True, ending="!", lead=16, tail=0.15, style=0),
    Take(speed=0.7, spaced=False, ending=".", lead=16, tail=0.02, style=100),
    Take(speed=0.85, spaced=True, ending="?", lead=18, tail=0.1, style=70),
    Take(speed=0.9, spaced=True, ending=".", lead=15, tail=0.06, style=20, respelt=True),
    Take(speed=0.85, spaced=False, ending="!", lead=14, tail=0.1, style=5, respelt=True),
    Take(speed=0.78, spaced=True, ending="!", lead=16, tail=0.04, style=40, respelt=True),
]


class Result(TypedDict):
    text: str
    take: int
    heard: str
    understood: bool
    tones_too: bool


Report = dict[str, dict[str, Result]]


def clip_path(sex: str, key: str) -> Path:
    return SOUNDS / "voices" / sex / f"{key}.ogg"


def judged(text: str, take: int, heard: str) -> Result:
    sounds, tones = mistakes(text, heard)
    return Result(text=text, take=take, heard=heard, understood=not sounds, tones_too=not tones)


def faults(result: Result) -> tuple[int, int]:
    return mistakes(result["text"], result["heard"])


def save(report: Report) -> None:
    REPORT.write_text(json.dumps(report, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def record(report: Report, speaker: Speaker, listener: Listener, takes: range) -> None:
    """Makes the clips that are missing or out of date, sifting takes with the quick window."""
    for sex, voice in VOICES.items():
        for key, text in lines().items():
            path = clip_path(sex, key)
            if path.exists() and key in report[sex] and report[sex][key]["text"] == text:
                continue
            made = []
            for take in takes:
                clip = encoded(speaker.say(text, voice, TAKES[take]))
                made.append((judged(text, take, listener.hear(clip, QUICK_WINDOW)), clip))
                if made[-1][0]["understood"]:
                    break
            keep(report, sex, key, *min(made, key=lambda pair: faults(pair[0])))


def check(report: Report, listener: Listener) -> None:
    """Transcribes every clip as it is shipped, with the full window."""
    for sex, results in report.items():
        for key, old in results.items():
            results[key] = judged(
                old["text"], old["take"], listener.hear(clip_path(sex, key).read_bytes(), FULL_WINDOW)
            )
            print(sex, key, results[key], flush=True)


def retake(report: Report, speaker: Speaker, listener: Listener, takes: range) -> None:
    """Replaces a clip that was misheard, if only in a tone, when the full window hears a new take better."""
    for take in takes:
        for sex, results in report.items():
            for key, old in results.items():
                if old["tones_too"] or old["take"] == take:
                    continue
                text = old["text"]
                clip = encoded(speaker.say(text, VOICES[sex], TAKES[take]))
                if mistakes(text, listener.hear(clip, QUICK_WINDOW)) < faults(old):
                    new = judged(text, take, listener.hear(clip, FULL_WINDOW))
                    if faults(new) < faults(old):
                        keep(report, sex, key, new, clip)


def keep(report: Report, sex: str, key: str, result: Result, clip: bytes) -> None:
    path = clip_path(sex, key)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(clip)
    report[sex][key] = result
    save(report)
    print(sex, key, result, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.assets.voices", description="See docs/sound.md for the set-up."
    )
    parser.add_argument("step", choices=["record", "check", "retake"], help="run them in this order")
    parser.add_argument("--voices", type=Path, default=Path("build/package/voices"), help="Kokoro's voice files")
    parser.add_argument("--whisper", type=Path, default=Path("build/whisper-small"), help="Whisper for CTranslate2")
    parser.add_argument("--first-take", type=int, choices=range(len(TAKES)), default=0)
    parser.add_argument("--last-take", type=int, choices=range(len(TAKES)), default=len(TAKES) - 1)
    parser.add_argument("--print-only", action="store_true", help="with check: leave report.json as it is")
    options = parser.parse_args()
    takes = range(options.first_take, options.last_take + 1)
    if not takes:
        parser.error("the first take comes after the last")
    if options.print_only and options.step != "check":
        parser.error("--print-only goes with check")
    for folder in (options.voices, options.whisper):
        if not folder.is_dir():
            parser.error(f"{folder} is missing: docs/sound.md says how to fetch it")
    report: Report = json.loads(REPORT.read_text(encoding="utf-8")) if REPORT.exists() else {sex: {} for sex in VOICES}
    listener = Listener(options.whisper)
    if options.step == "check":
        check(report, listener)
        if not options.print_only:
            save(report)
    else:
        (record if options.step == "record" else retake)(report, Speaker(options.voices), listener, takes)
    for sex, results in report.items():
        failed = [key for key, result in results.items() if not result["understood"]]
        tones = sum(result["tones_too"] for result in results.values())
        print(f"{sex}: {len(results) - len(failed)} of {len(results)} understood, {tones} with tones; failed:", *failed)


if __name__ == "__main__":
    main()
