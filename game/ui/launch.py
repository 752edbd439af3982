"""Opens the window at the home screen, or at a scene on top of it."""

from argparse import Namespace
from collections.abc import Callable

import pygame

from game.app.career import Career
from game.store.database import Database
from game.store.files import home
from game.store.settings import SettingsFile
from game.ui.display import open_window
from game.ui.scene import Scene
from game.ui.scenes.home import Home
from game.ui.shell import Shell


def launch(args: Namespace, first: Callable[[Shell], Scene] | None = None) -> None:
    window = open_window()
    shell = Shell(
        window, SettingsFile(home() / "settings.json"), Career(Database(home() / "career.db")), args.lang, args.bind
    )
    try:
        shell.push(Home(shell, offer_to_resume=first is None))
        if first is not None:
            shell.push(first(shell))
        shell.run()
    finally:
        shell.close()
        pygame.quit()
