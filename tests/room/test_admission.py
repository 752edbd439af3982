"""Who gets in at once, who knocks, and who stays out."""

import pytest
from msgspec.structs import replace

from game.client.lan.new_room import RoomPlan
from game.protocol import actions
from game.protocol.actions import Hello, PreviewRequest
from game.protocol.notices import Goodbye, KnockHeard, RoomState
from game.protocol.room import DisconnectReason
from game.protocol.values import MOST_PEOPLE, PROTOCOL, Face, Terms
from game.room import arrivals
from game.room.data import new_token
from game.room.identity import Acquaintances
from game.room.room import Room
from game.rules import rule_set


class House:
    """A room, and all that it has sent to each token."""

    def __init__(self, pin="", owner=True, **plan):
        self.room = Room(RoomPlan(Terms.of(rule_set()), pin, **plan).room(Face("tiger", "爸爸") if owner else None))
        self.sent = {}
        self.room.deliver_by(lambda token, message: self.sent.setdefault(token, []).append(message))
        if owner:
            self.owner = self.room.roster.owner.token
            self.call(token=self.owner)

    def call(self, name="", local=False, token="", **hello_has):
        """How it went: "in", "knocks", or the reason for a refusal."""
        self.hello = Hello(PROTOCOL, token or new_token(), name, **{"device": new_token()} | hello_has)
        if trouble := self.room.refusal(self.hello, local):
            return trouble
        self.room.admit(self.hello, local=local)
        return self.fate(self.hello)

    def fate(self, hello):
        said = (each for each in self.sent[hello.token][::-1] if isinstance(each, Goodbye | KnockHeard | RoomState))
        match next(said):
            case Goodbye(trouble):
                return trouble
            case KnockHeard():
                return "knocks"
        return "in"

    def order(self, action):
        self.room.receive(self.owner, action)

    def answer(self, yes):
        (question,) = self.room.questions.shown()
        self.order(actions.Decide(question.id, yes))

    def remove(self, hello):
        self.order(actions.Remove(self.room.roster.by_token(hello.token).id))


@pytest.mark.parametrize("pin", ["", "8866"])
def test_the_link_and_the_pin_admit_at_once_and_anyone_else_knocks(pin):
    house = House(pin)
    assert house.call(secret=house.room.secret) == "in"
    assert house.call(pin="8866") == ("in" if pin else "knocks")
    assert (house.call(), house.call(secret="0" * 16)) == ("knocks", "knocks")
    assert house.call(pin="1234") == (DisconnectReason.WRONG_PIN if pin else "knocks")


@pytest.mark.parametrize(("yes", "fate"), [(True, "in"), (False, DisconnectReason.NOT_LET_IN)])
def test_only_the_host_hears_a_knock_and_answers_it(yes, fate):
    house = House()
    house.call("奶奶", secret=house.room.secret)
    guest = house.hello.token
    house.call("邻居")
    (question,) = house.room.questions.shown()
    house.room.receive(guest, actions.Decide(question.id, True))
    heard = [each.questions for each in house.sent[guest] if isinstance(each, RoomState)]
    assert (question.kind, question.face.name, any(heard), house.fate(house.hello)) == (
        "knock",
        "邻居",
        False,
        "knocks",
    )
    house.answer(yes)
    assert house.fate(house.hello) == fate


def test_somebody_who_knocks_can_do_nothing_inside():
    house = House()
    house.call("邻居")
    before = len(house.sent[house.owner])
    for action in (actions.Say("hello"), actions.AskDeals(1), actions.AskRules(), actions.BigScreen(True)):
        house.room.receive(house.hello.token, action)
    assert (house.sent[house.hello.token], len(house.sent[house.owner])) == ([KnockHeard()], before)


def test_a_knock_ends_when_its_caller_hangs_up_or_nobody_answers():
    house = House()
    house.call()
    house.room.dropped(house.hello.token)
    assert not house.room.questions
    house.call()
    house.room.tick(arrivals.ANSWER_WITHIN + 1)
    assert (house.fate(house.hello), dict(house.room.questions)) == (DisconnectReason.NOT_LET_IN, {})


def test_knocking_cannot_pester_the_host():
    house = House()
    house.call()
    house.answer(False)
    assert house.call(device=house.hello.device) is DisconnectReason.NOT_LET_IN
    house.room.tick(arrivals.KNOCK_AGAIN_AFTER + 1)
    assert house.call(device=house.hello.device) == "knocks"
    assert [house.call() for _ in range(40)].count("knocks") == MOST_PEOPLE - 1


def test_somebody_admitted_on_an_earlier_evening_need_not_knock():
    earlier, tonight = House(), House("8866")
    earlier.call("邻居")
    earlier.answer(True)
    tonight.room.consult(Acquaintances(admitted=earlier.room.data.admitted), at_risk=False)
    assert tonight.call(device=earlier.hello.device) == "in"
    assert tonight.call() == "knocks"


@pytest.mark.parametrize(
    ("plan", "stranger", "same_computer"),
    [
        ({}, DisconnectReason.NOT_INVITED, "in"),
        ({"pin": "8866"}, DisconnectReason.WRONG_PIN, DisconnectReason.WRONG_PIN),
        ({"open": True}, "in", "in"),
    ],
)
def test_a_host_without_a_window_has_nobody_to_ask(plan, stranger, same_computer):
    house = House(owner=False, **plan)
    assert (house.call(), house.call(local=True), house.call(secret=house.room.secret)) == (
        stranger,
        same_computer,
        "in",
    )


def test_walking_into_an_open_room_is_no_invitation_for_later():
    house = House(owner=False, open=True)
    house.call()
    assert house.room.data.admitted == frozenset()


@pytest.mark.parametrize("pin", ["", "8866"])
def test_a_removed_guest_stays_out_until_the_host_lets_them_back(pin):
    house = House(pin)
    house.call("捣蛋", secret=(link := house.room.secret))
    house.remove(removed := house.hello)
    knows = {"pin": pin, "secret": link}
    assert house.fate(removed) is DisconnectReason.REMOVED
    assert house.call(token=removed.token, device=removed.device, **knows) is DisconnectReason.REMOVED
    assert house.call(device=removed.device, pin=pin, secret=house.room.secret) is DisconnectReason.REMOVED
    assert house.room.preview(PreviewRequest(PROTOCOL, pin, link, removed.device)) == Goodbye(DisconnectReason.REMOVED)
    assert house.call("in another browser", **knows) == "knocks"
    house.order(actions.Readmit(house.room.data.removed[0].device))
    assert house.call(device=removed.device) == "in"


def test_a_new_pin_or_link_during_a_match_ends_the_old_and_keeps_the_players():
    house = House("8866")
    players = [(house.call(pin="8866"), house.hello)[1] for _ in range(2)]
    for token in (house.owner, *(each.token for each in players)):
        house.room.receive(token, actions.Prepared(house.room.data.terms, True))
    house.order(actions.GoOn())
    first = house.room.secret
    house.order(actions.NewLink())
    second = house.room.secret
    assert (house.call(secret=first), house.call(secret=second), house.call(pin="8866")) == ("knocks", "in", "in")
    house.order(actions.SetPin("2468"))
    assert (house.call(secret=second), house.call(pin="8866"), house.call(pin="2468")) == (
        "knocks",
        DisconnectReason.WRONG_PIN,
        "in",
    )
    house.room.dropped(players[0].token)
    again = replace(players[0], room=house.room.id)
    assert (bool(house.room.tables), house.room.refusal(again)) == (True, None)


def test_only_the_host_changes_the_pin_and_the_link():
    house = House("8866")
    house.call(pin="8866")
    secret = house.room.secret
    for action in (actions.NewLink(), actions.SetPin("")):
        house.room.receive(house.hello.token, action)
    assert (house.room.secret, house.room.data.pin) == (secret, "8866")
