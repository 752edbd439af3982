"""The bots' occasional remarks, and the characters' replies. They go by what is public, so they give nothing away."""

import random
import re
from collections import deque
from collections.abc import Sequence

from game.bots.characters import CHARACTERS
from game.protocol.actions import Phrase, Say, Throw
from game.protocol.notices import Chat
from game.protocol.props import prop_of
from game.protocol.table import Player
from game.rules import Kind
from game.rules.board import Board
from game.text.character_lines import Cue, line
from game.text.language import in_both

BOT_QUIET = 25.0
BOT_REACTION = 0.9
GREETINGS_APART = 2.0
LINES_REMEMBERED = 5
"""Unasked, a character does not repeat a line until the table has heard this many others."""

_JEERS = ("egg", "tomato", "slipper")
_GIFTS = ("flower", "tea")
_ANSWERS: dict[Phrase, Cue] = {
    "hello": "hello",
    "hurry": "hurried",
    "tea": "gift",
    "nice": "praised",
    "ouch": "comforts",
    "bad_hand": "comforts",
    "again": "comforts",
}
_GREETING = re.compile(
    r"[你您家们]好|[早午晚上]好|早安|哈喽|嗨|\b(hi|hello|hey|good (morning|afternoon|evening))\b", re.I
)
_THROW_BACK = ("bombs", "blocks", "races")


def _answer_to(say: Say) -> Cue | None:
    if say.phrase:
        return _ANSWERS.get(say.phrase)
    return "hello" if _GREETING.search(say.text) else None


class BotChat:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._quiet_until = 0.0
        self._planned: list[tuple[float, Chat]] = []
        self._heard = deque[tuple[str, Cue]](maxlen=LINES_REMEMBERED)

    def welcome(self, players: Sequence[Player], when: float) -> None:
        """One of the characters opens the match."""
        if characters := [player for player in players if player.character in CHARACTERS]:
            self._speak(self._chance.choice(characters), "hello", when)

    def watch(self, board: Board, players: Sequence[Player], now: float) -> None:
        """Perhaps have a bot react to the last play."""
        last = board.history[-1]
        if now < self._quiet_until or (board.winner is None and last.combo.kind is not Kind.BOMB):
            return
        bots = [player for player in players if player.level and not player.stand_in]
        if not bots or self._chance.random() > (0.7 if bots[0].character else 0.4):
            return
        bot, mover = self._chance.choice(bots), players[last.seat].member
        reactions: list[Say | Throw]
        cue: Cue | None
        if board.winner is not None and board.bidder not in (None, board.winner):
            # Nobody has gone out, and all but the bidder have won, so no line about winning or losing holds.
            cue, reactions = None, [Say(phrase="again" if players.index(bot) == board.bidder else "lucky")]
        elif bot.member == mover:
            cue, reactions = "bomb" if board.winner is None else "won", [Say(phrase="lucky")]
        elif board.winner is None:
            cue, reactions = "bombed", [Say(phrase="ouch"), Say(phrase="nice"), *(Throw(p, mover) for p in _JEERS)]
        else:
            cue, reactions = "lost", [Say(phrase="bad_hand"), Say(phrase="again"), *(Throw(p, mover) for p in _GIFTS)]
        if cue and bot.character in CHARACTERS and (bot.character, cue) not in self._heard:
            self._speak(bot, cue, now + BOT_REACTION)
        else:
            self._planned.append((now + BOT_REACTION, Chat(bot.member, self._chance.choice(reactions))))
        self._quiet_until = now + BOT_QUIET

    def answer(self, chat: Chat, players: Sequence[Player], now: float) -> None:
        """Every character returns a person's greeting, one answers another remark, and a prop's target answers that."""
        what, characters = chat.what, [player for player in players if player.character in CHARACTERS]
        if isinstance(what, Throw):
            for target in (each for each in characters if each.member == what.at):
                self._speak(target, "gift" if prop_of(what.prop).manner == "gift" else "hit", now + BOT_REACTION)
                if what.prop in _JEERS and CHARACTERS[target.character].style in _THROW_BACK:
                    self._planned.append((now + 2 * BOT_REACTION, Chat(target.member, Throw(what.prop, chat.member))))
        elif cue := _answer_to(what):
            self._chance.shuffle(characters)
            for turn, character in enumerate(characters if cue == "hello" else characters[:1]):
                self._speak(character, cue, now + BOT_REACTION + turn * GREETINGS_APART)

    @property
    def next_at(self) -> float | None:
        return min((when for when, _chat in self._planned), default=None)

    def due(self, now: float) -> list[Chat]:
        ready = sorted((each for each in self._planned if each[0] <= now), key=lambda each: each[0])
        self._planned = [each for each in self._planned if each[0] > now]
        return [chat for _time, chat in ready]

    def _speak(self, player: Player, cue: Cue, when: float) -> None:
        self._heard.append((player.character, cue))
        self._planned.append((when, Chat(player.member, Say(), in_both(line, player.character, cue))))
