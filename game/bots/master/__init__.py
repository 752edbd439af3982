"""The `master` level. Importing it costs nothing: numpy loads when the weights are first needed."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.bots.master.estimate import Budget, Estimate
from game.bots.master.rule_inputs import is_regional, is_sichuan
from game.bots.shutout import prospects
from game.rules.cards import Cards
from game.rules.combos import Combo
from game.rules.errors import N_, Malformed
from game.rules.ruleset import RuleSet
from game.rules.view import IllegalPlay, View

if TYPE_CHECKING:
    from game.bots.master.belief import Belief
    from game.bots.master.layers import Layers
    from game.bots.master.network import Network
    from game.bots.master.rollout_policy import RolloutPolicy

__all__ = ["PLAY", "Budget", "Estimate", "choose_master", "evaluate", "expected_points", "name", "weights_problem"]

WEIGHTS = Path(__file__).with_name("weights.npz")
# By whether a seat must play: passes mean something else where they are free.
POLICIES = {True: WEIGHTS.with_name("rollout_policy.npz"), False: WEIGHTS.with_name("rollout_policy_free.npz")}
BELIEFS = {True: WEIGHTS.with_name("belief.npz"), False: WEIGHTS.with_name("belief_free.npz")}
# These two take over where the rules are regional.
REGIONAL_WEIGHTS = WEIGHTS.with_name("weights_regional.npz")
REGIONAL_POLICY = WEIGHTS.with_name("rollout_policy_regional.npz")
# And these four where they are like Sichuan's.
SICHUAN = {part: WEIGHTS.with_name(f"{part}_sichuan.npz") for part in ("weights", "rollout_policy", "rivals", "belief")}

_L = TypeVar("_L", bound="Layers")
_SEARCH = 4
"""Raise it when a change to the search changes a review's figures."""

PLAY = Budget(choosing=42_000)
"""For the Master's own turns and for hints."""


class Networks(NamedTuple):
    """Those that play one set of rules. In a playout `policy` chooses for the Master, and `rivals` for the others."""

    values: "Network"
    policy: "RolloutPolicy"
    rivals: "RolloutPolicy"
    belief: "Belief"


@cache
def _kept(kind: "type[_L]", file: Path) -> "_L":
    return kind.read(file)


def weights_for(rules: RuleSet) -> Path:
    """The file of the network that values plays."""
    return SICHUAN["weights"] if is_sichuan(rules) else REGIONAL_WEIGHTS if is_regional(rules) else WEIGHTS


def networks_for(rules: RuleSet) -> Networks:
    """Raises the `weights_problem`, if there is one. Only networks that have been asked for stay in memory."""
    from game.bots.master.belief import Belief, SmallBelief
    from game.bots.master.network import Network
    from game.bots.master.rollout_policy import RolloutPolicy

    if problem := weights_problem():
        raise problem
    values = _kept(Network, weights_for(rules))
    if is_sichuan(rules):
        own, rivals = (_kept(RolloutPolicy, SICHUAN[part]) for part in ("rollout_policy", "rivals"))
        return Networks(values, own, rivals, _kept(SmallBelief, SICHUAN["belief"]))
    policy = _kept(RolloutPolicy, REGIONAL_POLICY if is_regional(rules) else POLICIES[rules.must_play])
    return Networks(values, policy, policy, _kept(Belief, BELIEFS[rules.must_play]))


@cache
def weights_problem() -> Malformed | None:
    """Why the Master has to play as `normal`, if it does."""
    from game.bots.master.belief import Belief, SmallBelief
    from game.bots.master.network import Network
    from game.bots.master.rollout_policy import RolloutPolicy

    files: dict[type[Layers], list[Path]] = {
        Network: [WEIGHTS, REGIONAL_WEIGHTS, SICHUAN["weights"]],
        RolloutPolicy: [*POLICIES.values(), REGIONAL_POLICY, SICHUAN["rollout_policy"], SICHUAN["rivals"]],
        Belief: [*BELIEFS.values()],
        SmallBelief: [SICHUAN["belief"]],
    }
    try:
        for kind, its_files in files.items():
            for file in its_files:
                kind.read(file)
    except FileNotFoundError:
        template = N_("The Master's file {file} is missing, so it plays as Normal. Reinstall the game to restore it")
    except Exception:  # zipfile, zlib and numpy each fail in several ways of their own.
        template = N_("The Master's file {file} is damaged, so it plays as Normal. Reinstall the game to restore it")
    else:
        return None
    return Malformed(template, file=file.name)


@cache
def name() -> str:
    """It changes with the search and with any of the weights. Without weights it is `normal`."""
    if weights_problem():
        return "normal"
    files = (WEIGHTS, *POLICIES.values(), *BELIEFS.values(), REGIONAL_WEIGHTS, REGIONAL_POLICY, *SICHUAN.values())
    return f"master-{_SEARCH}-{sha256(b''.join(file.read_bytes() for file in files)).hexdigest()[:8]}"


def evaluate(view: View, budget: Budget, seed: int = 0, made: Cards | None = None) -> dict[Cards, Estimate]:
    """An estimate for every legal play, best first. `()` is the pass, and it is empty on another seat's turn.

    `made` is a play to judge. Unless it is the best, it is played out against the best on the same layouts, however
    little the network likes it. The same arguments give the same figures. Without weights, they are `normal`'s.
    """
    judged = None if made is None else view.judge(made)
    if not isinstance(judged, Combo | None):
        raise IllegalPlay(judged, view, made or ())
    estimates = _estimates(view, budget, seed, judged) if view.my_turn else {}
    return {view.cards_for(combo): estimate for combo, estimate in estimates.items()}


def choose_master(view: View, seed: int, effort: float = 1.0) -> Combo:
    """`effort` is the share of its usual search. With none, the network answers alone."""
    legal, budget = view.position.legal(), Budget(round(PLAY.choosing * effort))
    return legal[0] if len(legal) == 1 else next(iter(_estimates(view, budget, seed)))


def expected_points(view: View, seed: int = 0) -> dict[Cards, float]:
    """For every legal play, best first, the stakes that the seat can expect from the rest of the deal.

    `()` is the pass. Bomb cash already paid is left out. It is empty on another seat's turn. The same view and seed
    give the same figures. Without weights, these are the rougher figures of `normal`.
    """
    return {cards: estimate.points for cards, estimate in evaluate(view, PLAY, seed).items()}


def _estimates(view: View, budget: Budget, seed: int, made: Combo | None = None) -> dict[Combo, Estimate]:
    from game.bots.master.judgement import Judgement, by_normal
    from game.bots.master.search import Search

    if view.board.bidder is not None:
        return {combo: Estimate(*prospect, 0.0) for combo, prospect in prospects(view, seed).items()}
    if weights_problem():
        return by_normal(view)
    values, policy, rivals, belief = networks_for(view.rules)
    judgement = Judgement(view, values, thorough=budget.choosing >= PLAY.choosing)
    return judgement.searched(Search(view, policy, rivals, belief, seed), budget, made)
