"""The Master's network in whole numbers."""

import ast
import operator
from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from game.bots import exact
from game.bots.exact import counting, network
from game.bots.exact import plan as planning
from game.bots.exact.choice import choose_exactly
from game.bots.exact.parts import as_float
from game.bots.master import choose_master
from game.bots.plan import Planner
from game.career.same_deals.day import deals_of
from game.rules import Malformed


@cache
def views():
    """Every third choice of one deal under each preset."""
    found = []
    for later in range(7):
        deal = deals_of(date(2027, 2, 1) + timedelta(later))[0]
        while deal.winner is None:
            found += [view := deal.view()] * (len(view.legal_combos()) > 1)
            deal = deal.play(view.cards_for(choose_exactly(view)))
    return found[::3]


def test_it_chooses_as_the_masters_network_does():
    alike = [choose_exactly(view) == choose_master(view, 0, effort=0) for view in views()]
    assert sum(alike) >= len(alike) - 1 > 20


def test_its_own_code_has_no_fraction_no_true_division_and_no_function_that_rounds():
    for file in Path(exact.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            assert not isinstance(node, ast.Div), file.name
            assert not (isinstance(node, ast.Constant) and isinstance(node.value, float)), file.name
            if isinstance(node, ast.ImportFrom) and node.module == "math":
                assert {each.name for each in node.names} <= {"comb", "isqrt", "ldexp"}, file.name


def test_the_code_that_it_shares_with_other_bots_never_rounds_a_chance_or_a_cost(monkeypatch):
    class Watched(float):
        steps = 0

    def checked(operation, reflected):
        def method(*two):
            one, other = two[::-1] if reflected else two
            result = operation(float(one), float(other))
            assert result == operation(Fraction(one), Fraction(other)), "this has been rounded"
            Watched.steps += 1
            return Watched(result)

        return method

    for name in ("add", "sub", "mul", "truediv"):
        setattr(Watched, f"__{name}__", checked(getattr(operator, name), reflected=False))
        setattr(Watched, f"__r{name}__", checked(getattr(operator, name), reflected=True))
    some = views()[1::3]
    for module in (counting, network):
        monkeypatch.setattr(module, "as_float", lambda parts: Watched(as_float(parts)))
    monkeypatch.setattr(network, "plan", Planner(lambda *group: Watched(as_float(planning.cost_of(*group)))).plan)
    for view in some:
        choose_exactly(view, "safe", 3)
    assert Watched.steps > 500


def test_a_network_that_cannot_be_read_is_reported_and_has_no_stand_in(tmp_path):
    (file := tmp_path / "weights.npz").write_bytes(b"PK")
    with pytest.raises(Malformed, match=r"weights\.npz cannot be read"):
        network.network_in(file)
