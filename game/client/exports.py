"""Files that players can pass on."""

from game.store.records import save_picture, save_record

__all__ = ["save_picture", "save_record"]
