"""Reads the command line and hands over to one command. Modules load on demand, so only a window imports pygame."""

import argparse
import gc
import logging
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.cli.output import check_output, guard_streams
from game.protocol.values import CLOCKS, FORMATS, LEVELS
from game.rules import PRESETS, IllegalPlay, Malformed
from game.rules.errors import N_
from game.runtime import crashes
from game.text.language import Translate, system_language, translator
from game.text.words import Worded, error_text

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Malformed(N_("{cause} (see --help)"), cause=message)


def _language_flag(_: Translate) -> argparse.ArgumentParser:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=("zh", "en"), default=argparse.SUPPRESS, help=_("the language"))
    return parser


def _parser(_: Translate) -> argparse.ArgumentParser:
    common = _Parser(add_help=False, parents=[_language_flag(_)])
    common.add_argument("--version", action="version", version=f"paodekuai {__version__}")
    common.add_argument(
        "--bind", metavar="ADDRESS", default=argparse.SUPPRESS, help=_("confine every socket to this address")
    )
    common.add_argument(
        "--profile", metavar="NAME", default=argparse.SUPPRESS, help=_("whose career to use; by default, the last used")
    )
    parser = _Parser(
        prog="paodekuai", parents=[common], description=_("Pao De Kuai. Without a command, opens the game.")
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, parents=[common], help=does, description=does)

    play = command("play", _("open straight at a table against bots"))
    _rules_flags(_, play)
    play.add_argument("--level", choices=LEVELS, help=_("the bots' level"))
    play.add_argument("--seed", type=int, metavar="N", help=_("deal the same cards every time"))

    replay = command("replay", _("show a record"))
    replay.add_argument("file", metavar="FILE")
    replay.add_argument("--json", action="store_true", help=_("check it and print its settlement instead"))

    arena = command("arena", _("measure one level against a table of another"))
    arena.add_argument("a", metavar="A", choices=LEVELS, help=", ".join(LEVELS))
    arena.add_argument("b", metavar="B", choices=LEVELS, help=", ".join(LEVELS))
    _rules_flags(_, arena)
    arena.add_argument("--deals", type=int, default=500, metavar="N", help=_("each is played from every seat"))
    arena.add_argument("--seed", type=int, default=0, metavar="N", help=_("deal the same cards every time"))
    arena.add_argument("--jobs", type=int, metavar="N", help=_("processes to use; by default, one a core"))

    host = command("host", _("open a room, on the local network or on a server"))
    _rules_flags(_, host)
    host.add_argument("--deals", type=int, default=10, metavar="N", help=_("deals in the match"))
    host.add_argument("--stake", type=int, default=1, metavar="N", help=_("what one point is worth"))
    host.add_argument("--clock", type=int, default=30, choices=CLOCKS, help=_("seconds for a turn; 0 for no limit"))
    host.add_argument("--port", type=int, metavar="P", help=_("by default, the first free one from 27816"))
    host.add_argument("--server", metavar="LINK", help=_("open the room on the server that has this link"))
    host.add_argument("--fresh", action="store_true", help=_("without a window, do not reopen an unfinished match"))
    host.add_argument("--open", action="store_true", help=_("admit anyone who can reach the room"))
    host.add_argument("--no-phones", action="store_true", help=_("do not serve the page for phones"))
    host.add_argument("--people", type=int, metavar="N", help=_("start once this many people are ready"))
    host.add_argument("--format", choices=FORMATS, default=FORMATS[0], help=_("who sits down for each deal"))
    host.add_argument("--big-screen", action="store_true", help=_("take no seat, and show the tables for a TV"))
    join = command("join", _("join a room"))
    where = _("an address, or a room's link or code; by default, the first room found")
    join.add_argument("address", nargs="?", metavar="ADDRESS[:PORT]", help=where)
    join.add_argument("--watch", action="store_true", help=_("take no seat"))
    for lan in (host, join):
        lan.add_argument("--name", metavar="N", help=_("your name at the table"))
        lan.add_argument("--pin", default="", help=_("the room's PIN"))
        lan.add_argument("--no-window", action="store_true", help=_("print one line a deal instead"))

    serve = command("serve", _("run a server on which others open rooms"))
    serve.add_argument("--port", type=int, default=27816, metavar="P", help=_("by default, 27816"))
    serve.add_argument("--public-url", metavar="URL", help=_("the address by which players reach it"))
    serve.add_argument("--open", action="store_true", help=_("let anyone who can reach it open rooms"))
    serve.add_argument("--new-link", action="store_true", help=_("replace the server's link"))
    serve.add_argument(
        "--proxy", action="append", default=[], metavar="ADDRESS", help=_("believe this proxy about who is calling")
    )

    puzzle = command("puzzle", _("open a day's challenge"))
    puzzle.add_argument("--date", metavar="YYYY-MM-DD", help=_("by default, today"))
    puzzle.add_argument("--json", action="store_true", help=_("print one line a puzzle instead"))

    daily = command("daily", _("open a day's deals, which are the same for everyone"))
    daily.add_argument("--date", metavar="YYYY-MM-DD", help=_("by default, today"))
    daily.add_argument("--level", choices=LEVELS, help=_("have this bot play your seat, and print its result"))
    daily.add_argument("--check", metavar="CODE", help=_("replay a result's code, and print its points"))
    daily.add_argument("--json", action="store_true", help=_("as JSON, not as a table"))

    for name, does in (("career", _("print your coins and progress")), ("history", _("print your finished deals"))):
        command(name, does).add_argument("--json", action="store_true", help=_("as JSON, not as a table"))

    ledger = command("ledger", _("print the family ledger"))
    ledger.add_argument("--nights", action="store_true", help=_("a line for each person and night"))
    ledger.add_argument("--room", metavar="CODE", help=_("that of a room on this computer's server"))
    forms = ledger.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help=_("as JSON, not as a table"))
    forms.add_argument("--csv", action="store_true", help=_("as CSV, not as a table"))

    actions = command("profile", _("list this computer's players, or move a career")).add_subparsers(
        dest="action", metavar="ACTION", required=True
    )

    def action(name: str, does: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, parents=[common], help=does, description=does)

    listing = action("list", _("print a line for each player"))
    listing.add_argument("--json", action="store_true", help=_("as JSON, not as a table"))
    action("export", _("write a career, with all its deals, as one file")).add_argument("file", metavar="FILE")
    importing = action("import", _("add the file's player, or merge it into their career"))
    importing.add_argument("file", metavar="FILE")
    importing.add_argument("--into", metavar="NAME", help=_("merge it into this player's career instead"))

    command("engine", _("answer JSON requests on standard input"))
    return parser


def _rules_flags(_: Translate, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="R", help=", ".join(PRESETS))
    parser.add_argument(
        "--set", action="append", default=[], metavar="OPTION=VALUE", help=_("change one option of the rules")
    )


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(10_000)  # At the usual 700, collections that find nothing take a twentieth of a start.
    guard_streams()
    crashes.watch_threads()
    logging.getLogger().addHandler(logging.NullHandler())  # Standard error is for the player, not for a log.
    argv = sys.argv[1:] if argv is None else argv
    _ = translator(system_language())
    try:
        if language := getattr(_language_flag(_).parse_known_args(argv)[0], "lang", None):
            _ = translator(language)
        args = argparse.Namespace(command=None, lang=None, bind=None, profile=None, folder=None, translate=_)
        with suppress(SystemExit):  # After --help or --version.
            _run(_parser(_).parse_args(argv, args) if argv else args)  # A double click need not wait for a parser.
        crashes.raise_any()
        check_output()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        known = error if isinstance(error, Malformed | IllegalPlay | Worded) else crashes.explained(_, error)
        print(f"paodekuai: {error_text(_, known)}", file=sys.stderr)
        return BAD_INPUT
    return 0


def _run(args: argparse.Namespace) -> None:
    if args.bind is not None:
        args.bind = import_module("game.protocol.addresses").read_host(args.bind)
    if args.profile is not None:
        args.folder = import_module("game.cli.profile").folder_of(args.translate, args.profile)
    import_module(f"game.cli.{args.command or 'home'}").run(args)
