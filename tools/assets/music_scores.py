"""The music as written.

Every piece uses the five notes of the effects (C D E G A), so a change of loop or a jingle on top stays in key. Scores
are in numbered notation with one sign for each quaver: `'` is an octave up, `,` an octave down, `-` holds, `0` rests.
"""

from dataclasses import dataclass

from tools.assets.sounds import RATE

_SMALL = 0.95
# General MIDI programs.
BASS, PIZZICATO, HARP, STRINGS, FLUTE, ZITHER, WOODBLOCK, DRUM = 32, 45, 46, 49, 73, 107, 115, 116
CELESTA, MARIMBA, DULCIMER, VIOLIN, OBOE, PAN_PIPES, LUTE = 8, 12, 15, 40, 68, 75, 106

SEMITONES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
# Root, fifth, and two notes above them. The chords on 2 and 5 go without a third, which the scale lacks.
_CHORDS = {"1": "1 5 1' 3'", "2": "2 6 2' 3'", "5": "5, 2 5 2'", "6": "6, 3 6 1'"}
STRESS = (8, -6, 0, -6, 4, -6, 0, -4)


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
    compression: float = 0.6

    @property
    def quaver(self) -> float:
        return 30 / self.tempo

    @property
    def length(self) -> int:
        (quavers,) = {len(signs(part.score)) for part in self.parts}
        return round(quavers * self.quaver * RATE)


def signs(score: str) -> list[str]:
    bars = [bar.split() for bar in score.split("|") if bar.strip()]
    if any(len(bar) != len(STRESS) for bar in bars):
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


def hunan() -> Piece:
    """A mountain song centred on A: a reed calls, pipes answer from across the river, and a drum keeps the oars."""
    call = "6 - 1' 6 3' - - 1' | 6 1' 6 3 6 - - 0 |"
    answer = "3 - 6 3 1' - 6 5 | 3 5 3 1 6, - - 0 |"
    higher = "3' - - 2' 1' 2' 3' 1' | 2' - 1' 6 2' - - 0 |"
    homeward = "1' - 6 1' 2' 1' 6 5 | 3 - 5 3 6 - - 0 |"
    chords = "6666 2266 6626 2266"
    return Piece(
        108,
        (
            Part(OBOE, 60, -1, -0.25, call + rest(2) + higher + rest(2) + call + rest(2) + higher + homeward),
            Part(PAN_PIPES, 72, -1, 0.3, rest(2) + answer + rest(2) + homeward + rest(2) + answer + rest(4)),
            Part(DULCIMER, 48, -6, 0.2, figure(chords, "a - b c a - b -", "a - b c d c b -"), ring=0.3),
            Part(BASS, 36, -6, 0, figure(chords, "a - - - b - a -")),
            Part(DRUM, 48, -11, 0, "6, 0 0 6, 6, 0 0 0 |" * 16, ring=0.3),
        ),
        _SMALL,
    )


def jiangnan() -> Piece:
    """Silk and bamboo: a winding tune by steps, handed from the flute to a bowed string, over running water."""
    first = "5 - 6 1' 6 5 3 5 | 6 - 5 3 2 - - 3 | 5 3 2 1 2 3 5 6 | 5 - - - - - 0 0 |"
    second = "1' - 2' 3' 2' 1' 6 1' | 6 5 3 5 6 - - 0 | 2 3 5 6 3 2 1 2 | 3 - - - - - 0 0 |"
    last = "5 - 6 1' 6 5 3 5 | 6 - 1' 2' 1' - 6 5 | 3 5 2 3 2 1 6, 2 | 1 - - - - - 2 3 |"
    chords = "1255 1626 1621"
    return Piece(
        80,
        (
            Part(FLUTE, 72, 0, 0.2, first + rest(4) + last),
            Part(VIOLIN, 60, -2, -0.25, rest(4) + second + rest(4), ring=0.1),
            Part(DULCIMER, 60, -7, -0.35, figure(chords, "a b c b d c b c"), ring=0.4),
            Part(HARP, 36, -6, 0.3, figure(chords, "a - - - c - b -"), ring=0.9),
        ),
        _SMALL,
    )


def chaoshan() -> Piece:
    """A harbour festival centred on G: plucked strings skip off the beat, between drum and clappers."""
    first = "5 5 0 6 1' 6 5 0 | 2 5 0 3 2 - 1 0 | 2 2 0 3 5 3 2 1 | 6, 1 2 - 5, - 0 0 |"
    second = "5 5 0 6 1' 2' 3' 0 | 2' 1' 0 6 1' - 6 0 | 5 6 1' 6 5 3 2 3 | 5 - - - 5 0 0 0 |"
    tide = "2' - - - 1' - 6 1' | 2' - - 3' 2' - - 0 | 1' - 6 - 5 - 3 2 | 5 - - - - - 0 0 |"
    chords = "5525 5615 2215 5615"
    return Piece(
        116,
        (
            Part(LUTE, 60, -1, -0.25, first + second + rest(4) + second, ring=0.2),
            Part(FLUTE, 72, -2, 0.25, rest(8) + tide + rest(4)),
            Part(MARIMBA, 60, -6, 0.35, figure(chords, "a 0 c b 0 c b c"), ring=0.2),
            Part(BASS, 36, -5, 0, figure(chords, "a - - b - - a -")),
            Part(DRUM, 48, -11, 0, ("5, 0 0 0 5, 0 0 0 |" * 3 + "5, 0 5, 5, 0 5, 5, 0 |") * 4, ring=0.3),
            Part(WOODBLOCK, 67, -16, -0.5, "0 0 1 0 0 5 1 0 |" * 16),
        ),
        _SMALL,
    )


def summit() -> Piece:
    """Thin air centred on D: a low zither in wide steps, far pipes, and bells."""
    first = "2 - - - 6 - 5 - | 2' - - - - - 1' 6 | 5 - - 6 3 - 2 1 | 2 - - - - - 0 0 |"
    second = "6 - - - 2' - 3' - | 2' - 1' - 6 - - - | 5 - 6 - 3 - 1 - | 2 - - - - - - 0 |"
    chords = "2252 6612 22"
    return Piece(
        66,
        (
            Part(ZITHER, 48, 0, -0.2, first + rest(4) + "6, - 2 - 3 - 5 - | 6 - - - 5 - 3 - |", ring=0.9),
            Part(PAN_PIPES, 72, -2, 0.25, rest(4) + second + rest(2), ring=0.1),
            Part(CELESTA, 72, -9, 0.45, figure(chords, "0 0 0 0 c - b -", "0 0 d - 0 0 c -"), ring=1.0),
            Part(STRINGS, 48, -8, -0.1, figure(chords, "b - - - - - - -"), ring=0.3),
            Part(BASS, 36, -8, 0, figure(chords, "a - - - - - - -")),
        ),
        _SMALL,
    )


PIECES = {compose.__name__: compose for compose in (home, table, tense, hunan, jiangnan, chaoshan, summit)}
