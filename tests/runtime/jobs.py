"""Work for another process, in a module that is quick to import there."""

import time

from game.bots.interruption import stop_if_unwanted


def note(log, word):
    with log.open("a") as file:
        print(word, file=file)


def note_effort(word, log, _seed, effort):
    note(log, word)
    return effort


def until_removed(log, flag):
    note(log, "begun")
    while flag.exists():
        stop_if_unwanted()
        time.sleep(0.005)
    return "done"
