"""`paodekuai play`"""

from argparse import Namespace

from game.cli.rules_flags import chosen_rules
from game.protocol.values import AUTO_LEVEL


def run(args: Namespace) -> None:
    rules = chosen_rules(args)

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.NewMatch(rules, args.level or AUTO_LEVEL, args.seed, plain=True))
