"""The `master` level. Importing it costs nothing: numpy loads when the weights are first needed."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.cards import Cards
from game.rules.combos import Combo
from game.rules.errors import N_, Malformed
from game.rules.view import View

if TYPE_CHECKING:
    from game.bots.master.network import Network

__all__ = ["choose_master", "expected_points", "weights_problem"]

# One network for each family of rules, by `must_play`.
WEIGHTS = {True: Path(__file__).with_name("must-play.npz"), False: Path(__file__).with_name("free-pass.npz")}


@cache
def _networks() -> "dict[bool, Network] | Malformed":
    from game.bots.master.network import Network

    networks = {}
    for must_play, path in WEIGHTS.items():
        try:
            networks[must_play] = Network.read(path)
        except FileNotFoundError:
            return Malformed(
                N_(
                    "The Master's file {file} is missing, so it plays as Normal. Reinstall the game to restore it§大师的文件 {file} 已丢失，暂按普通水平出牌。重新安装游戏即可恢复"
                ),
                file=path.name,
            )
        except Exception:  # zipfile, zlib and numpy each fail in several ways of their own.
            return Malformed(
                N_(
                    "The Master's file {file} is damaged, so it plays as Normal. Reinstall the game to restore it§大师的文件 {file} 已损坏，暂按普通水平出牌。重新安装游戏即可恢复"
                ),
                file=path.name,
            )
    return networks


def weights_problem() -> Malformed | None:
    """Why the Master has to play as `normal`, if it does."""
    networks = _networks()
    return networks if isinstance(networks, Malformed) else None


def choose_master(view: View) -> Combo:
    legal = view.position.legal()
    return legal[0] if len(legal) == 1 else next(iter(_valued(view)))


def expected_points(view: View, seed: int = 0) -> dict[Cards, float]:
    """For every legal play, best first, the stakes that the seat can expect from the rest of the deal.

    `()` is the pass. Bomb cash already paid is left out. It is empty on another seat's turn. Nothing is left to
    chance, so the seed changes nothing. Without weights, these are the rougher figures of `normal`.
    """
    return {view.cards_for(combo): points for combo, points in _valued(view).items()} if view.my_turn else {}


def _valued(view: View) -> dict[Combo, float]:
    from game.bots.master.judgement import by_network, by_normal

    networks = _networks()
    return by_normal(view) if isinstance(networks, Malformed) else by_network(view, networks[view.rules.must_play])
