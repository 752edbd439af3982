"""`paodekuai`"""

from argparse import Namespace

from game.ui.launch import launch


def run(args: Namespace) -> None:
    launch(args)
