"""Write the page's sounds as MP3, since iPhones before iOS 18.4 play no Ogg: `python -m tools.assets.page_sounds`.

Needs `pip install soundfile`.
"""

from pathlib import Path

from game.runtime.assets import SOUNDS

PHONE_SOUNDS = SOUNDS / "phone"


def sources() -> dict[Path, Path]:
    """Each MP3, and the window's sound that it is made from."""
    effects = {PHONE_SOUNDS / f"{path.stem}.mp3": path for path in SOUNDS.glob("*.wav")}
    voices = {PHONE_SOUNDS / path.parent.name / f"{path.stem}.mp3": path for path in SOUNDS.glob("voices/*/*.ogg")}
    return effects | voices


def main() -> None:
    import soundfile

    for target, source in sources().items():
        samples, rate = soundfile.read(source, always_2d=True)
        target.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(target, samples.mean(axis=1), rate, compression_level=0.6, bitrate_mode="VARIABLE")


if __name__ == "__main__":
    main()
