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
    from game.bots.master.rollout_policy import RolloutPolicy

__all__ = ["choose_master", "expected_points", "weights_problem"]

WEIGHTS = Path(__file__).with_name("weights.npz")
ROLLOUT_POLICY = Path(__file__).with_name("rollout_policy.npz")


@cache
def _networks() -> "tuple[Network, RolloutPolicy] | Malformed":
    from game.bots.master.network import Network
    from game.bots.master.rollout_policy import RolloutPolicy

    try:
        return Network.read(file := WEIGHTS), RolloutPolicy.read(file := ROLLOUT_POLICY)
    except FileNotFoundError:
        template = N_("The Master's file {file} is missing, so it plays as Normal. Reinstall the game to restore it")
    except Exception:  # zipfile, zlib and numpy each fail in several ways of their own.
        template = N_("The Master's file {file} is damaged, so it plays as Normal. Reinstall the game to restore it")
    return Malformed(template, file=file.name)


def weights_problem() -> Malformed | None:
    """Why the Master has to play as `normal`, if it does."""
    networks = _networks()
    return networks if isinstance(networks, Malformed) else None


def choose_master(view: View, seed: int) -> Combo:
    legal = view.position.legal()
    return legal[0] if len(legal) == 1 else next(iter(_valued(view, seed)))


def expected_points(view: View, seed: int = 0) -> dict[Cards, float]:
    """For every legal play, best first, the stakes that the seat can expect from the rest of the deal.

    `()` is the pass. Bomb cash already paid is left out. It is empty on another seat's turn. The same view and seed
    give the same figures. Without weights, these are the rougher figures of `normal`.
    """
    return {view.cards_for(combo): points for combo, points in _valued(view, seed).items()} if view.my_turn else {}


def _valued(view: View, seed: int) -> dict[Combo, float]:
    from game.bots.master.judgement import by_network, by_normal
    from game.bots.master.search import Search

    networks = _networks()
    if isinstance(networks, Malformed):
        return by_normal(view)
    network, policy = networks
    # Free passes say much about the hidden hands. The network reads them and the layouts do not, so it plays alone.
    return by_network(view, network, Search(view, policy, seed) if view.rules.must_play else None)
