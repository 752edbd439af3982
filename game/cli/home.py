"""`paodekuai`"""

import gc
from argparse import Namespace

from game.ui.pictures import sketch
from game.ui.scenes.home_backdrop import PICTURES


def run(args: Namespace) -> None:
    gc.disable()  # Until the shell has its first frame.
    sketch(*PICTURES)  # While the rest is imported and the window opens.
    from game.ui.launch import launch

    launch(args)
