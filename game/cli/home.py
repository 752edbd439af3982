"""`paodekuai`"""

import gc
from argparse import Namespace

from game.ui.engine.pictures import sketch
from game.ui.widgets.lake import PICTURES


def run(args: Namespace) -> None:
    gc.disable()  # Until the shell has its first frame.
    sketches = sketch(*PICTURES)  # While the rest is imported and the window opens.
    from game.ui.launch import launch

    launch(args, sketches=sketches)
