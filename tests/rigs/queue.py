"""Workers in this process, for a test that says when they work."""

from concurrent.futures import Future

from game.table.mover import think_here


class Queue:
    """Workers that do nothing until they are waited for."""

    think = staticmethod(think_here)

    def __init__(self):
        self.jobs = []

    def submit(self, priority, work, *args, then):
        self.jobs.append((result := Future(), priority, work, args, then))
        return result

    @property
    def priorities(self):
        return {priority for result, priority, *_ in self.jobs if not result.done()}

    def wait(self):
        while self.jobs:
            result, _priority, work, args, then = self.jobs.pop()
            if not result.cancelled():
                result.set_result(then(work(*args)))
