"""A career travels: out of one database as a file, and into another. Any process may do each step."""

from functools import partial

from game.profile.transfer_checks import checked_career
from game.store import merging
from game.store.career_format import MOST_DEALS, Owner, read_lines, write_lines
from game.store.database import Database
from game.store.merging import CareerFile


def export_career(database: Database, owner: Owner) -> bytes:
    database.check()  # Damage is mended here, where there is a backup, and not carried to another computer.
    return write_lines(*database.read(partial(merging.take, owner=owner)))


def read_career(data: bytes, most_deals: int = MOST_DEALS) -> CareerFile:
    """Raises `Malformed`, with the cause. Every deal is played through, so its time grows with `most_deals`."""
    return checked_career(*read_lines(data, most_deals))


def merge_career(database: Database, file: CareerFile) -> int:
    """In one transaction. Returns the number of new deals. Whether it reached the disk shows in `database.saving`."""
    new = database.write(partial(merging.unite, file=file))
    database.back_up()
    return new
