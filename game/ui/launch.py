"""Opens the window at the home screen, or at a scene on top of it. A newcomer who asked for none is welcomed."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.client.client import Client
from game.rules import Malformed
from game.runtime import crashes
from game.ui import routes
from game.ui.engine.display import open_window
from game.ui.engine.language import _
from game.ui.engine.pictures import Sketches
from game.ui.scene import Scene
from game.ui.screens.home.scene import Home
from game.ui.shell import Shell


def launch(args: Namespace, first: routes.Route | None = None, sketches: Sketches | None = None) -> None:
    playing = False
    try:
        with _opened(args, first) as shell:
            playing, shell.pictures.sketches = True, sketches or {}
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
def _opened(args: Namespace, first: routes.Route | None) -> Iterator[Shell]:
    client = Client(_, args.bind, args.folder)
    shell = Shell(open_window(remembered=client.settings.window), client, _scene_for, args.lang)
    try:
        go_home(shell, offer_to_resume=first is None).timeline.after(0.4, client.start_background_work)
        if first is not None:
            from game.ui.destinations import build

            if scene := build(shell, first):  # A refusal is the command's to report.
                scene.show()
        elif client.is_newcomer:
            from game.ui.screens.welcome.scene import Welcome

            Welcome(shell).show()
        yield shell
    finally:
        shell.close()


def go_home(shell: Shell, offer_to_resume: bool = False) -> Home:
    home = Home(shell)
    home.show()
    if offer_to_resume:
        home.timeline.after(0.4, lambda: shell.navigator.open(routes.Unfinished() if home.on_top else None))
    return home


def _scene_for(shell: Shell, route: routes.Route) -> Scene | None:
    from game.ui.destinations import scene_for  # It imports every screen, which the first frame must not wait for.

    return scene_for(shell, route)
