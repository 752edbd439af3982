"""Opens the window at the home screen, or at a scene on top of it. A newcomer who asked for none is welcomed."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.client.client import Client
from game.rules import IllegalPlay, Malformed
from game.runtime import crashes
from game.ui.display import open_window
from game.ui.language import _
from game.ui.scene import Scene
from game.ui.scenes.home import Home
from game.ui.shell import Shell


def launch(args: Namespace, first: Callable[[Shell], Scene] | None = None) -> None:
    try:
        _run(args, first)
    except (Malformed, IllegalPlay):
        raise
    except Exception as error:
        explanation = crashes.explained(_, error)
        with suppress(pygame.error):
            pygame.display.message_box("跑得快 Pao De Kuai", str(explanation), "error")
        raise explanation from error
    finally:
        pygame.quit()


def _run(args: Namespace, first: Callable[[Shell], Scene] | None) -> None:
    client = Client(_, args.bind)
    shell = Shell(open_window(remembered=client.settings.window), client, args.lang)
    try:
        shell.push(home := Home(shell, offer_to_resume=first is None))
        home.timeline.after(0.4, client.settle_in)
        if first is not None:
            shell.push(first(shell))
        elif client.is_newcomer:
            from game.ui.scenes.welcome import Welcome

            shell.push(Welcome(shell))
        shell.run()
    finally:
        shell.close()
