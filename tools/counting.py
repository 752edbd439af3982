"""What a guess earns in the counting drill, and the time to set a question: `python -m tools.counting [QUESTIONS]`."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import mean, median

from game.career.counting.findings import Question
from game.career.counting.questions import set_question
from game.protocol.counting import TOPICS
from game.rules import PRESETS

Clue = Callable[[Question], object]

CLUES: dict[str, Clue] = {
    "nothing": lambda _asked: None,
    "turns": lambda asked: len(asked.deal.board.history) // 6,
    "hand size": lambda asked: len(asked.deal.hands[asked.seat]) // 3,
    "top card": lambda asked: max(asked.deal.hands[asked.seat]).rank,
    "shortest hand": lambda asked: min(5, *asked.deal.board.counts),
    "cards asked about": lambda asked: asked.finding.play if asked.topic == "read" else None,
}


def guessed(questions: Sequence[Question], clue: Clue) -> float:
    """The share that is right, for a guesser who learns from one half which choice goes with each value of the clue."""
    halves, right = (questions[::2], questions[1::2]), 0
    for learnt, tried in (halves, halves[::-1]):
        seen = defaultdict[object, Counter[int]](lambda: Counter({0: 0}))
        for each in learnt:
            seen[clue(each)][each.choices.index(each.answer)] += 1
        right += sum(seen[clue(each)].most_common(1)[0][0] == each.choices.index(each.answer) for each in tried)
    return right / len(questions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=int, nargs="?", default=280, help="of each kind")
    presets, count = list(PRESETS.values()), parser.parse_args().questions
    for topic in TOPICS:
        questions, times = [], []
        for number in range(count):
            start = time.process_time()
            questions.append(set_question(presets[number // 2 % len(presets)], topic, 0.04, f"{topic} {number}"))
            times.append(1000 * (time.process_time() - start))
        guesses = ", ".join(f"{name} {guessed(questions, clue):.0%}" for name, clue in CLUES.items())
        print(f"{topic}: chance {mean(1 / len(each.choices) for each in questions):.0%}; knowing {guesses}")
        print(f"  median {median(times):.0f} ms, slowest {max(times):.0f} ms")
        print(f"  {sum(each.topic != topic for each in questions)} gave way to an earlier topic", flush=True)


if __name__ == "__main__":
    main()
