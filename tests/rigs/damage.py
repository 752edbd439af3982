"""Damage to a database that is still open."""

from game.store.database import Database


def damage(database: Database, change: str) -> int:
    """Returns the rows changed. A backup that was still to come would find them, and might restore the file first."""
    database._copier.submit(int).result()
    return database.write(lambda db: db.execute(change).rowcount)
