"""Opens the window at the home screen, or at a scene on top of it. A newcomer who asked for none is welcomed."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pygame

from game.client.client import Client
from game.rules import Malformed
from game.runtime import crashes
from game.ui.engine.display import open_window
from game.ui.engine.language import _
from game.ui.scene import Scene
from game.ui.screens.home.scene import Home
from game.ui.shell import Shell


def launch(args: Namespace, first: Callable[[Shell], Scene] | None = None) -> None:
    playing = False
    try:
        with _opened(args, first) as shell:
            playing = True
            shell.run()
    except Exception as error:
        # What was asked for may be refused while it opens. From then on, a refusal that gets this far is a fault.
        if isinstance(error, Malformed) and not playing:
            raise
        explanation = crashes.explained(_, error)
        with suppress(pygame.error):
            pygame.display.message_box("跑得快 Pao De Kuai", str(explanation), "error")
        raise explanation from error
    finally:
        pygame.quit()


@contextmanager
def _opened(args: Namespace, first: Callable[[Shell], Scene] | None) -> Iterator[Shell]:
    client = Client(_, args.bind)
    shell = Shell(open_window(remembered=client.settings.window), client, args.lang)
    try:
        shell.push(home := Home(shell, offer_to_resume=first is None))
        home.timeline.after(0.4, client.settle_in)
        if first is not None:
            shell.push(first(shell))
        elif client.is_newcomer:
            from game.ui.screens.welcome.scene import Welcome

            shell.push(Welcome(shell))
        yield shell
    finally:
        shell.close()
