"""Opens the window at the home screen, or at a scene on top of it."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.client.career import Career
from game.rules import Malformed
from game.store.database import Database
from game.store.files import home
from game.store.settings import SettingsFile
from game.text.words import Worded
from game.ui.display import open_window
from game.ui.language import _
from game.ui.scene import Scene
from game.ui.scenes.home import Home
from game.ui.shell import Shell


def launch(args: Namespace, first: Callable[[Shell], Scene] | None = None) -> None:
    try:
        _run(args, first)
    except Malformed:
        raise
    except Exception as error:
        from game.runtime.crashes import write_log

        text = _(
            "The game met an unexpected error and has to close. Your match is saved. The details are in {file}",
            file=write_log(error) or repr(error),
        )
        with suppress(pygame.error):
            pygame.display.message_box("跑得快 Pao De Kuai", text, "error")
        raise Worded(text) from error
    finally:
        pygame.quit()


def _run(args: Namespace, first: Callable[[Shell], Scene] | None) -> None:
    file = SettingsFile(home() / "settings.json")
    window = open_window(remembered=file.current.window)
    shell = Shell(window, file, Career(Database(home() / "career.db")), args.lang, args.bind)
    try:
        shell.push(Home(shell, offer_to_resume=first is None))
        if first is not None:
            shell.push(first(shell))
        shell.run()
    finally:
        shell.close()
