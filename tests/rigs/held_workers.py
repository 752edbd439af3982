"""Workers in this process, for a test that says when they work."""

from concurrent.futures import Future

from game.runtime.workers import Priority
from game.table.mover import think_here


class HeldWorkers:
    """Their work waits until it is let go."""

    apart = False
    think = staticmethod(think_here)

    def __init__(self):
        self.held = []

    def submit(self, priority, work, *args, then):
        self.held.append((priority, work, args, then, result := Future()))
        return result

    def waiting(self):
        return [(priority, args[0]) for priority, _work, args, _then, result in self.held if not result.done()]

    @property
    def priorities(self):
        return {priority for priority, _subject in self.waiting()}

    def do(self, least=Priority.BACKLOG):
        for priority, work, args, then, result in self.held[:]:
            if priority >= least and not result.done():
                result.set_result(then(work(*args)))

    def wait(self):
        while self.waiting():
            self.do()
