"""Write the protocol's JSON schema and the golden transcripts: `python -m tools.protocol`.

The tests fail when these files differ from what the code gives, so a change to the wire shows in review.
"""

import json
from pathlib import Path
from typing import Any

import msgspec

from game.protocol import codec
from game.protocol.actions import Action, AskDeals, Bet, FromClient, GoOn, Hello, Leave, Play, Prepared, Say, SeatBot
from game.protocol.notices import FromRoom, Listing
from game.protocol.values import PROTOCOL, Face, Terms
from game.room.data import TableData, new_room
from game.room.identity import id_of
from game.room.room import Room
from game.rules import Deal, read_cards, rule_set
from game.table.match import Match
from tests.rigs.positions import deal_of

ROOT = Path(__file__).parent.parent
SCHEMA, TRANSCRIPTS = ROOT / "docs" / "protocol.schema.json", ROOT / "tests" / "protocol" / "transcripts"


def schema() -> dict[str, Any]:
    """The JSON schema of every message."""
    roots = {"FromClient": FromClient, "FromRoom": FromRoom}
    schemas, parts = msgspec.json.schema_components(
        [*roots.values(), Listing], schema_hook=lambda _card: {"type": "string", "pattern": "^[2-9TJQKA][shcd]$"}
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in (*roots, "Listing")],
        "$defs": dict(zip(roots, schemas, strict=False)) | parts,
    }


class Recording:
    """A room without sockets, and every line to and from its clients. Ann owns it."""

    def __init__(self, terms: Terms) -> None:
        data = new_room(terms, owner=Face("tiger", "Ann"))
        data.id, data.secret, data.seal_key, owner = (
            "0123456789abcdef",
            "5ec2e7",
            self.token("seal"),
            data.roster.members[0],
        )
        owner.token = self.token("Ann")
        data.roster.identify(owner, id_of(owner.token))
        self.lines: list[str] = []
        self.heard: dict[str, list[FromRoom]] = {}
        data.night.id = data.id
        self.room = Room(data, seed=1)
        self.room.deliver_by(self._hear)
        self.hello("Ann")

    @staticmethod
    def token(name: str) -> str:
        return name.encode().hex().ljust(32, "0")

    @property
    def step(self) -> int:
        return self.room.tables[0].step

    def hello(self, name: str) -> None:
        self._note(f"{name} >", hello := Hello(PROTOCOL, self.token(name), name, secret=self.room.secret))
        self.room.admit(hello)

    def sit_down(self, deal: Deal) -> None:
        """Everyone who is here, to a deal that is already dealt."""
        members = self.room.roster.members
        for member in members:
            member.table, member.ready = 0, True
        self.room.tables.resume([TableData(Match(self.room.data.terms, deal=deal), tuple(each.id for each in members))])

    def say(self, name: str, action: Action) -> None:
        self._note(f"{name} >", action)
        self.room.receive(self.token(name), action)
        self.room.tick(0)

    def play(self, name: str, cards: str) -> None:
        self.say(name, Play(self.step, read_cards(cards)))

    def _hear(self, token: str, message: FromRoom) -> None:
        name = bytes.fromhex(token).rstrip(b"\0").decode()
        self.heard.setdefault(name, []).append(message)
        self._note(f"{name} <", message)

    def _note(self, who: str, message: Hello | Action | FromRoom) -> None:
        self.lines.append(f"{who} {codec.encode(message).decode()}")


def _lobby() -> Recording:
    """From an empty room to the side bets."""
    recording = Recording(terms := Terms.of(rule_set(side_bets=[1, 2]), stake=5, clock=30))
    recording.hello("奶奶")
    recording.say("Ann", SeatBot(2, "easy"))
    recording.say("奶奶", Prepared(terms, True))
    recording.say("Ann", GoOn())
    recording.say("奶奶", Bet(recording.step, 2))
    recording.say("奶奶", Say(phrase="hello"))
    recording.say("奶奶", Leave())
    return recording


def _deal() -> Recording:
    """A refusal, the Master's hint, a reconnection and 包赔."""
    deal = deal_of("3s 5s As", "Ks", must_play=False, deck=52)
    recording = Recording(Terms.of(deal.rules, deals=1, master_hints=True))
    recording.hello("奶奶")
    recording.sit_down(deal)
    recording.play("Ann", "3s 5s")
    recording.play("Ann", "3s")
    recording.room.dropped(recording.token("奶奶"))
    recording.hello("奶奶")
    recording.play("奶奶", "Ks")
    recording.say("奶奶", AskDeals(1))
    return recording


def generated() -> dict[Path, str]:
    files = {TRANSCRIPTS / f"{make.__name__[1:]}.txt": "".join(make().lines) for make in (_lobby, _deal)}
    return {SCHEMA: json.dumps(schema(), indent=1, ensure_ascii=False) + "\n", **files}


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
