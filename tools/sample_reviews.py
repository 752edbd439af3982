"""Reviews with made-up figures, for screenshots and simulations that cannot wait for the Master."""

from concurrent.futures import Future

from game.protocol.review import Reviewed
from game.rules import read_record


def sample_review(file: bytes, seat: int) -> Future[Reviewed]:
    record = read_record(file)
    skill = float(record.stake * (sum(record.deal.dealt[seat]) % 9 - 5))
    done: Future[Reviewed] = Future()
    done.set_result(Reviewed("", 0, 3, skill, record.settlement.points[seat] - skill, ()))
    return done
